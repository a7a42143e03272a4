import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import pg from 'pg';
import { freshHome } from '../support/command.ts';
import { freshPostgres } from '../support/databases.ts';
import { startServe } from '../support/leaderboard.ts';
import { NOON, runningFrom } from './clocks.ts';
import { frozenText } from './fixtures.ts';

export function restoreSqlite(dump: string, path = join(freshHome(), 'leaderboard.db')): string {
  const database = new DatabaseSync(path);
  database.exec(dump);
  database.close();
  return path;
}

export async function restorePostgres(dump: string): Promise<string> {
  const database = await freshPostgres();
  const client = new pg.Client(database);
  await client.connect();
  await client.query(dump).finally(() => client.end());
  return database;
}

/**
 * Today's `deduce serve` on a released database. A referee deals in secret, so only the dailies
 * that this one holds let frozen moves win a refereed game.
 */
export async function startFrozenServer(env = runningFrom(NOON)) {
  const path = restoreSqlite(frozenText('dailies.sql'));
  const { url } = await startServe(['--database', path], { env });
  return new URL(url).origin;
}
