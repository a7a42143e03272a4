import { once } from 'node:events';
import pino from 'pino';
import { loadRoomGames } from '../games/room-games.ts';
import { type AppOptions, leaderboardApp, roomsApp } from './api/app.ts';
import { isPostgres, openDatabase } from './database/open.ts';
import { type ListenOptions, listen } from './listen.ts';
import { Referee } from './referee/referee.ts';
import { LiveRooms } from './rooms/live-rooms.ts';
import { sweepAll } from './sweep.ts';

const SWEEP_MS = 30_000;
const DATABASE_PATIENCE_MS = 10_000;
/** How long requests under way have to finish, once the server is told to stop. */
const GRACE_MS = 5000;
/** A reader of the log that falls this far behind loses lines, and holds up no game. */
const LOG_BACKLOG_BYTES = 4_000_000;

export interface ServeOptions extends Omit<AppOptions, 'log'>, ListenOptions {
  database: string;
  logLevel: string;
}

export interface Serving {
  url: string;
  stop(): Promise<void>;
}

/** Starts a leaderboard, with rooms. */
export function serve(options: ServeOptions): Promise<Serving> {
  return start('leaderboard', options);
}

/**
 * Starts a server for rooms alone, with no accounts or rankings. It logs nothing, since a game may
 * be using the terminal. Its web app has `rooms` as its `deduce-host`.
 */
export function serveRooms(
  options: Omit<ServeOptions, 'logLevel' | 'proxies' | 'rateFactor'>,
): Promise<Serving> {
  return start('rooms', { ...options, logLevel: 'silent', proxies: 0, rateFactor: 1 });
}

async function start(kind: 'leaderboard' | 'rooms', options: ServeOptions): Promise<Serving> {
  const output = pino.destination({ dest: 2, sync: false, maxLength: LOG_BACKLOG_BYTES });
  const log = pino({ level: options.logLevel }, output);
  const db = await openDatabase(options.database, DATABASE_PATIENCE_MS);
  const store = { db, now: Date.now };
  const referee = new Referee(store);
  const rooms = new LiveRooms(store, await loadRoomGames(), log);
  const app =
    kind === 'rooms'
      ? roomsApp(rooms, { ...options, log })
      : leaderboardApp(rooms, referee, { ...options, log });
  const { server, url } = await listen(app, options).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  log.info({ url }, 'listening');
  if (isPostgres(options.database)) rooms.listen(options.database);
  rooms.start();

  let sweeping = Promise.resolve();
  const sweep = () => {
    sweeping = sweeping
      .then(() => sweepAll(rooms, referee))
      .catch((error: unknown) => log.error({ err: error }, 'sweep failed'));
  };
  sweep();
  const sweeper = setInterval(sweep, SWEEP_MS);

  async function stop(): Promise<void> {
    clearInterval(sweeper);
    // A connection that was busy at first is closed as soon as it has had its answer.
    const closer = setInterval(() => server.closeIdleConnections(), 20);
    const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await Promise.all([once(server.close(), 'close'), rooms.stop()]);
    clearInterval(closer);
    clearTimeout(cutOff);
    await sweeping;
    await db.destroy();
    log.info('stopped');
  }
  return { url, stop };
}
