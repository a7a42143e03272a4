import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { freshHome } from '../support/command.ts';
import { startServe } from '../support/leaderboard.ts';
import { NOON, runningFrom } from './clocks.ts';
import { frozenText } from './fixtures.ts';

/**
 * Today's `deduce serve` on a released database. A referee deals in secret, so only the dailies
 * that this one holds let frozen moves win a refereed game.
 */
export async function startFrozenServer(env = runningFrom(NOON)) {
  const path = join(freshHome(), 'leaderboard.db');
  const database = new DatabaseSync(path);
  database.exec(frozenText('dailies.sql'));
  database.close();
  const { url } = await startServe(['--database', path], { env });
  return new URL(url).origin;
}
