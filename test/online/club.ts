import { join } from 'node:path';
import { Hono } from 'hono';
import pino from 'pino';
import { onTestFinished } from 'vitest';
import { loadRoomGames } from '../../src/games/room-games.ts';
import { Leaderboard } from '../../src/online/leaderboard.ts';
import { leaderboardApp } from '../../src/server/api/app.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { LOOPBACK, listen } from '../../src/server/listen.ts';
import { Referee } from '../../src/server/referee/referee.ts';
import { LiveRooms } from '../../src/server/rooms/live-rooms.ts';
import { Player } from '../../src/session/player.ts';
import { WEB_BUILD } from '../support/browser.ts';
import { freshHome } from '../support/command.ts';
import { MemoryHistory } from '../support/memory-history.ts';

/** A real server on loopback. Set `meddle` to stand between it and its clients. */
export async function startClub() {
  const db = await openDatabase(join(freshHome(), 'club.db'));
  const games = await loadRoomGames();
  const club = {
    url: '',
    requests: [] as string[],
    aheadMs: 0,
    meddle: (_request: Request, pass: () => Promise<Response>) => pass(),
    /** Forgets all that was in memory. */
    restart() {
      const log = pino({ level: 'silent' });
      const options = { webFolder: WEB_BUILD, version: '0', log, proxies: 0, rateFactor: 1 };
      app = leaderboardApp(new LiveRooms(store, games, log), new Referee(store), options);
    },
    /** The secret mines of the game that was dealt last. */
    async mines(): Promise<number[]> {
      const turns = db.selectFrom('turns').select('deal').where('deal', 'is not', null);
      return JSON.parse((await turns.orderBy('at', 'desc').executeTakeFirstOrThrow()).deal).mines;
    },
  };
  const store = { db, now: () => Date.now() + club.aheadMs };
  let app: Hono;
  club.restart();
  const front = new Hono().all('*', ({ req, env }) => {
    club.requests.push(`${req.method} ${req.path}`);
    return club.meddle(req.raw, async () => app.fetch(req.raw, env));
  });
  const { server, url } = await listen(front, { host: LOOPBACK, port: 0 });
  club.url = url;
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await db.destroy();
  });
  return club;
}

/** A device. Giving it an earlier one's history is a restart. */
export function device(history = new MemoryHistory(), clock = undefined) {
  const player: Player = new Player(history, { loadOnline: async () => leaderboard, clock });
  const leaderboard = new Leaderboard(player, 'terminal');
  onTestFinished(() => leaderboard.close());
  return { player, leaderboard, history, ...leaderboard };
}

export async function member(club: { url: string }, name = 'Ana', clock = undefined) {
  const joined = device(undefined, clock);
  await joined.membership.join(club.url, name);
  return joined;
}
