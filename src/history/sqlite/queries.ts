import type { Totals } from '../../core/measures.ts';
import type { Origin } from '../../core/record.ts';
import { keepSound } from '../../core/schema.ts';
import type { Category, Summary } from '../../games/summary.ts';
import { summarySchema } from '../../games/summary-schema.ts';
import type { PageQuery, Series } from '../history.ts';
import { emptyTotals, seriesOf } from '../series.ts';
import { NAMES_VERSION, TOTALS_VERSION } from './migrations.ts';
import type { Sqlite, SqlValue } from './sqlite.ts';

const IN_CATEGORY = 'game = ? and level = ? and variant = ?';
const NO_LIMIT = -1;

export const categoryValues = ({ game, level, variant }: Category) => [game, level, variant];

export function selectSummaries(
  database: Sqlite,
  { category, before, limit }: PageQuery,
): Summary[] {
  const conditions = ['true'];
  const values: SqlValue[] = [];
  if (category) {
    conditions.push(IN_CATEGORY);
    values.push(...categoryValues(category));
  }
  if (before) {
    conditions.push('(startedAt, id) < (?, ?)');
    values.push(before.startedAt, before.id);
  }
  const clauses = `where ${conditions.join(' and ')} order by startedAt desc, id desc limit ?`;
  return summariesBy(database, clauses, [...values, limit]);
}

export function selectFastest(
  database: Sqlite,
  category: Category,
  limit: number,
  origin?: Origin,
): Summary[] {
  const clauses = `where ranked and ${IN_CATEGORY} and origin like ? order by scoreMs limit ?`;
  return summariesBy(database, clauses, [...categoryValues(category), origin ?? '%', limit]);
}

export function summariesBy(database: Sqlite, clauses: string, values: SqlValue[]): Summary[] {
  // One JSON text is quicker to read than a row object for each game.
  const [{ rows }] = database.all<{ rows: string }>(
    `select json_group_array(json_array(
       id, game, level, variant, startedAt, origin, outcome, timeMs, scoreMs, assisted, ranked,
       iif(json_valid(measures), json(measures), null), iif(json_valid(splitsMs), json(splitsMs), null),
       ${database.version() >= NAMES_VERSION ? 'player, isOwnName' : 'null, null'}
     )) as rows from (select * from summaries ${clauses})`,
    ...values,
  );
  return keepSound(summarySchema, JSON.parse(rows).map(summaryIn));
}

function summaryIn(row: unknown[]) {
  const [id, game, level, variant, startedAt, origin, outcome, timeMs, scoreMs] = row;
  const [assisted, ranked, measures, splitsMs, player, isOwnName] = row.slice(9);
  return {
    id,
    game,
    level,
    variant,
    startedAt,
    origin,
    outcome,
    timeMs,
    scoreMs,
    assisted: assisted === 1,
    ranked: ranked === 1,
    measures,
    splitsMs,
    player: player ?? undefined,
    isOwnName: origin === 'foreign' ? isOwnName === 1 : undefined,
  };
}

/** Hops along the key from each category to the next, where `distinct` would read every game. */
function selectCategories(database: Sqlite): Category[] {
  // A blob sorts after any text, so this passes over every date in the category.
  const sql = `select game, level, variant from summaries
    where (game, level, variant, startedAt) > (?, ?, ?, x'') order by game, level, variant limit 1`;
  const categories: Category[] = [];
  let next = database.get<Category>(sql, '', '', '');
  while (next) {
    categories.push(next);
    next = database.get<Category>(sql, ...categoryValues(next));
  }
  return categories;
}

export function selectSeries(database: Sqlite): Series[] {
  // A file that cannot be written is read without being migrated, so its totals may be outdated.
  if (database.version() < TOTALS_VERSION)
    return seriesOf(selectSummaries(database, { limit: NO_LIMIT }).reverse());
  return selectCategories(database)
    .map((category) => selectSeriesOf(database, category))
    .filter(({ outcomes }) => outcomes.length > 0);
}

/** Each list comes as one JSON text: a row object for each game would take five times as long. */
function selectSeriesOf(database: Sqlite, category: Category): Series {
  const [lists] = database.all<{ outcomes: string; scoresMs: string; imported: string }>(
    `select json_group_array(outcome) as outcomes, json_group_array(iif(ranked, scoreMs, null)) as scoresMs,
         json_group_array(origin = 'foreign') as imported
       from (select outcome, ranked, scoreMs, origin from summaries
         where ${IN_CATEGORY} and origin not in ('retried', 'room') and isOwnName is not 0
         order by startedAt, id)`,
    ...categoryValues(category),
  );
  const parts = database.all<{ part: keyof Totals; sums: string }>(
    `select part, json_group_object(key, amount) as sums from totals
       where ${IN_CATEGORY} and (amount > 0 or part != 'splitsMs') group by part`,
    ...categoryValues(category),
  );
  const totals = emptyTotals();
  for (const { part, sums } of parts) totals[part] = JSON.parse(sums);
  return {
    ...category,
    outcomes: JSON.parse(lists.outcomes),
    scoresMs: JSON.parse(lists.scoresMs),
    imported: JSON.parse(lists.imported),
    totals,
  };
}

export function selectRecordIds(database: Sqlite): string[] {
  const sql = 'select id from records union select id from summaries';
  return database.all<{ id: string }>(sql).map(({ id }) => id);
}

export function selectPreferences(database: Sqlite) {
  return database.all<{ key: string; value: string }>('select key, value from preferences');
}
