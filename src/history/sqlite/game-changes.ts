import { readJson } from '../../core/schema.ts';
import { type FinishedGame, type Summary, withOwnNames } from '../../games/summary.ts';
import { namesIn, OWN_NAMES_KEY } from '../history.ts';
import { additionsOf } from '../series.ts';
import { categoryValues, summariesBy } from './queries.ts';
import type { Sqlite } from './sqlite.ts';

/** False if the game was there already. */
export function insertGame(database: Sqlite, game: FinishedGame): boolean {
  const { summary } = game;
  // Importing a backup mends a record that has been spoiled, and changes no other.
  database.run(
    `insert into records values (?, ?)
     on conflict do update set record = excluded.record where not json_valid(record)`,
    summary.id,
    game.json ?? JSON.stringify(game.record),
  );
  const stored = database.get<{ value: string }>(
    'select value from preferences where key = ?',
    OWN_NAMES_KEY,
  );
  return insertSummary(database, withOwnNames(summary, namesIn(stored && readJson(stored.value))));
}

export function deleteGame(database: Sqlite, id: string): void {
  for (const summary of summariesBy(database, 'where id = ?', [id]))
    addToTotals(database, summary, -1);
  for (const table of ['summaries', 'records', 'drills', 'breakdowns'])
    database.run(`delete from ${table} where id = ?`, id);
}

export function updateOwnNames(database: Sqlite, names: string[]): void {
  database.run('replace into preferences values (?, ?)', OWN_NAMES_KEY, JSON.stringify(names));
  for (const before of summariesBy(database, "where origin = 'foreign'", [])) {
    const after = withOwnNames(before, names);
    if (after.isOwnName === before.isOwnName) continue;
    addToTotals(database, before, -1);
    for (const table of ['summaries', 'drills'])
      database.run(`delete from ${table} where id = ?`, before.id);
    insertSummary(database, after);
  }
}

function insertSummary(database: Sqlite, summary: Summary): boolean {
  const added = database.run(
    'insert or ignore into summaries values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
    summary.id,
    ...categoryValues(summary),
    summary.startedAt,
    summary.origin,
    summary.outcome,
    summary.timeMs,
    summary.scoreMs,
    Number(summary.assisted),
    Number(summary.ranked),
    JSON.stringify(summary.measures),
    JSON.stringify(summary.splitsMs),
    summary.player ?? null,
    summary.isOwnName === undefined ? null : Number(summary.isOwnName),
  );
  if (added > 0) addToTotals(database, summary, 1);
  return added > 0;
}

function addToTotals(database: Sqlite, summary: Summary, sign: 1 | -1): void {
  for (const [part, key, amount] of additionsOf(summary)) {
    database.run(
      `insert into totals values (?, ?, ?, ?, ?, ?)
       on conflict do update set amount = amount + excluded.amount`,
      ...categoryValues(summary),
      part,
      key,
      sign * amount,
    );
  }
}
