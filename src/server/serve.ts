import { once } from 'node:events';
import pino from 'pino';
import { type AppOptions, leaderboardApp } from './api/app.ts';
import { openDatabase } from './database/open.ts';
import { listen, type Place } from './listen.ts';
import { Referee } from './referee/referee.ts';
import { sweepAll } from './sweep.ts';

const SWEEP_MS = 30_000;
const DATABASE_PATIENCE_MS = 10_000;
/** How long requests under way have to finish, once the server is told to stop. */
const GRACE_MS = 5000;
/** A reader of the log that falls this far behind loses lines, and holds up no game. */
const LOG_BACKLOG_BYTES = 4_000_000;

export interface ServeOptions extends Omit<AppOptions, 'log'>, Place {
  database: string;
  logLevel: string;
}

/** Starts a leaderboard, and gives its address and the way to stop it. */
export async function serve(
  options: ServeOptions,
): Promise<{ url: string; stop(): Promise<void> }> {
  const output = pino.destination({ dest: 2, sync: false, maxLength: LOG_BACKLOG_BYTES });
  const log = pino({ level: options.logLevel }, output);
  const db = await openDatabase(options.database, DATABASE_PATIENCE_MS);
  const store = { db, now: Date.now };
  const referee = new Referee(store);
  const app = leaderboardApp(store, referee, { ...options, log });
  const { server, url } = await listen(app, options).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  log.info({ url }, 'listening');

  let sweeping = Promise.resolve();
  const sweep = () => {
    sweeping = sweeping
      .then(() => sweepAll(store, referee))
      .catch((error: unknown) => log.error({ err: error }, 'sweep failed'));
  };
  sweep();
  const sweeper = setInterval(sweep, SWEEP_MS);

  async function stop(): Promise<void> {
    clearInterval(sweeper);
    // A connection that was busy at first is closed as soon as it has had its answer.
    const closer = setInterval(() => server.closeIdleConnections(), 20);
    const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await once(server.close(), 'close');
    clearInterval(closer);
    clearTimeout(cutOff);
    await sweeping;
    await db.destroy();
    log.info('stopped');
  }
  return { url, stop };
}
