import { keepSound, readJson } from '../../core/schema.ts';
import {
  type Attempt,
  attemptSchema,
  breakdownSchema,
  type KeptBreakdown,
  type OwnDrill,
  ownDrillSchema,
} from '../learning.ts';
import { BREAKDOWNS_VERSION, LEARNING_VERSION } from './migrations.ts';
import type { Sqlite } from './sqlite.ts';

/** A file that cannot be written is read without being migrated. */
const hasLearning = (database: Sqlite) => database.version() >= LEARNING_VERSION;

/** False if it was there already. */
export function insertAttempt(database: Sqlite, attempt: Attempt): boolean {
  const { id, game, at, kind, subject, technique, score, timeMs } = attempt;
  const values = [id, game, at, kind, subject, technique, score, timeMs];
  return (
    database.run('insert or ignore into attempts values (?, ?, ?, ?, ?, ?, ?, ?)', ...values) > 0
  );
}

export function selectAttempts(database: Sqlite): Attempt[] {
  if (!hasLearning(database)) return [];
  return keepSound(attemptSchema, database.all('select * from attempts order by at, rowid'));
}

export function selectDrills(database: Sqlite): OwnDrill[] {
  if (!hasLearning(database)) return [];
  const rows = database.all<{ drills: string }>("select drills from drills where drills != '[]'");
  return keepSound(
    ownDrillSchema,
    rows.flatMap(({ drills }) => readJson(drills)),
  );
}

export function selectUnsearched(database: Sqlite, gameIds: string[]): string[] {
  if (!hasLearning(database)) return [];
  return gameIds.filter((id) => !database.get('select 1 from drills where id = ?', id));
}

export function selectBreakdowns(database: Sqlite, gameIds: string[]): KeptBreakdown[] {
  if (database.version() < BREAKDOWNS_VERSION) return [];
  const rows = database.all<{ breakdown: string }>(
    'select breakdown from breakdowns where id in (select value from json_each(?))',
    JSON.stringify(gameIds),
  );
  return keepSound(
    breakdownSchema,
    rows.map(({ breakdown }) => readJson(breakdown)),
  );
}
