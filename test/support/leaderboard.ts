import { spawn } from 'node:child_process';
import { once } from 'node:events';
import pino from 'pino';
import { expect, onTestFinished } from 'vitest';
import { loadRoomGames } from '../../src/games/room-games.ts';
import { type AppOptions, leaderboardApp } from '../../src/server/api/app.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { Referee } from '../../src/server/referee/referee.ts';
import { LiveRooms } from '../../src/server/rooms/live-rooms.ts';
import { Device, type Fetch } from './api.ts';
import { COMMAND, type CommandOptions, environment } from './command.ts';

const PEER = { incoming: { socket: { remoteAddress: '192.0.2.1' } } };

interface Options extends Partial<Pick<AppOptions, 'proxies' | 'rateFactor'>> {
  /** The time moves only when a test moves it. */
  clock?: { now: number };
  patienceMs?: number;
}

/** A leaderboard in this process. */
export async function openLeaderboard(database: string, options: Options = {}) {
  const { clock = { now: Date.parse('2030-03-01T12:00:00Z') }, patienceMs, ...gate } = options;
  const db = await openDatabase(database, patienceMs);
  onTestFinished(() => db.destroy());
  const store = { db, now: () => clock.now };
  const referee = new Referee(store);
  const logged: string[] = [];
  const log = pino({ level: 'debug' }, { write: (line) => logged.push(line) });
  const defaults = { webFolder: 'dist/web', version: '1.2.3', proxies: 0, rateFactor: 1 };
  const rooms = new LiveRooms(store, await loadRoomGames(), log);
  onTestFinished(() => rooms.stop());
  const app = leaderboardApp(rooms, referee, { ...defaults, ...gate, log });
  const fetch: Fetch = (path, init) => app.request(path, init, PEER);
  return {
    db,
    store,
    clock,
    referee,
    rooms,
    app,
    logged,
    fetch,
    guest: new Device(fetch),
    /** A second server, with the same database and clock. */
    another: (changes?: Options) => openLeaderboard(database, { ...options, clock, ...changes }),
  };
}

/** The same, with one player joined. */
export async function withAda(database: string, options?: Options) {
  const server = await openLeaderboard(database, options);
  return { ...server, ada: await server.guest.join('Ada') };
}

/** Starts `deduce serve`, and waits for its address. */
export async function startServe(flags: string[] = [], options: CommandOptions = {}) {
  const env = environment({ ...options, env: { DATABASE_URL: undefined, ...options.env } });
  const child = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', ...flags], { env });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].on('data', (text) => {
      output[stream] += text;
    });
  }
  const closed = once(child, 'close');
  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    child.kill(signal);
    return (await closed)[0];
  }
  onTestFinished(async () => void (await stop('SIGKILL')));
  await expect.poll(() => output.stdout + output.stderr).toContain('Ctrl+C');
  const url = `${/http:\S+/.exec(output.stdout)}`;
  const ask: Fetch = (path, init) => fetch(new URL(path, url), init);
  return { url, output, stop, fetch: ask, guest: new Device(ask) };
}
