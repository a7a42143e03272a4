import type { Sqlite } from './sqlite.ts';

/** Each entry takes the database one version on. A released entry is never edited. */
const MIGRATIONS = [
  `
  create table preferences (key text primary key, value text not null) strict;

  -- Ordered by category, so that statistics read each one in a single sweep.
  create table summaries (
    id text not null unique,
    game text not null,
    level text not null,
    variant text not null,
    startedAt text not null,
    origin text not null,
    outcome text not null,
    timeMs integer not null,
    scoreMs integer not null,
    assisted integer not null,
    ranked integer not null,
    measures text not null,
    splitsMs text not null,
    primary key (game, level, variant, startedAt, id)
  ) strict, without rowid;
  create index summaries_by_date on summaries (startedAt, id);
  create index summaries_by_score on summaries (game, level, variant, scoreMs) where ranked;

  -- Running sums for each category, so that statistics need not add up every game.
  create table totals (
    game text not null,
    level text not null,
    variant text not null,
    part text not null,
    key text not null,
    amount real not null,
    primary key (game, level, variant, part, key)
  ) strict, without rowid;

create table records (id text primary key, record text not null) strict;

  -- A move rewrites one small row here and adds one action, however long the game is.
  create table saves (
    id text primary key,
    owner text not null,
    game text not null,
    level text not null,
    elapsedMs integer not null,
    savedAt text not null,
    input text
  ) strict;
  create table saved_heads (
    id text primary key references saves on delete cascade,
    head text not null
  ) strict;
  create table saved_actions (
    id text not null references saves on delete cascade,
    step integer not null,
    action text not null,
    primary key (id, step)
  ) strict, without rowid;
  `,
  `
  -- Practice leaves the totals.
  insert into totals
    select game, level, variant, 'all', measure.key, -sum(measure.value)
    from summaries, json_each(iif(json_valid(measures), measures, '{}')) as measure
    where origin = 'retried' and typeof(measure.key) = 'text'
    group by game, level, variant, measure.key
  on conflict do update set amount = amount + excluded.amount;

  -- The splits of games that were not won join them.
  insert into totals
    select game, level, variant, 'splitsMs', cast(split.value as text), count(*)
    from summaries, json_each(iif(json_valid(splitsMs), splitsMs, '[]')) as split
    where origin in ('fresh', 'refereed') and not assisted and not ranked and split.type = 'integer'
    group by game, level, variant, split.value
  on conflict do update set amount = amount + excluded.amount;
  `,
  `
  create table attempts (
    id text not null unique,
    game text not null,
    at text not null,
    kind text not null,
    subject text not null,
    technique text not null,
    score integer not null,
    timeMs integer not null
  ) strict;

  -- A row for each game that has been searched, with the list of what was found.
  create table drills (id text primary key, drills text not null) strict;
  `,
  `
  alter table summaries add column player text;
  alter table summaries add column isOwnName integer;
  update summaries
    set isOwnName = 0, player = coalesce((
      select cast(record ->> '$.source.player' as text) from records
      where records.id = summaries.id and json_valid(record)
    ), '')
    where origin = 'foreign';

  -- Other programs' games leave the totals, until the player says that they are theirs.
  insert into totals
    select game, level, variant, 'all', measure.key, -sum(measure.value)
    from summaries, json_each(iif(json_valid(measures), measures, '{}')) as measure
    where origin = 'foreign' and typeof(measure.key) = 'text'
    group by game, level, variant, measure.key
  on conflict do update set amount = amount + excluded.amount;

  update summaries
    set measures = json_set(measures, '$.flagged', exists (
      select 1 from records where records.id = summaries.id and instr(record, '"type":"flag"')
    ))
    where game = 'mines' and json_valid(measures);

  create table breakdowns (id text primary key, breakdown text not null) strict;
  `,
];

/** The first version that has attempts and drills. */
export const LEARNING_VERSION = 3;

/** The first version whose totals are summed as they are today. */
export const TOTALS_VERSION = 4;

/** The first version whose summaries have the names in other programs' games. */
export const NAMES_VERSION = 4;

/** The first version that has breakdowns. */
export const BREAKDOWNS_VERSION = 4;

export const LATEST_VERSION = MIGRATIONS.length;

export function migrate(database: Sqlite): void {
  if (database.version() >= LATEST_VERSION) return;
  database.transaction(() => {
    // Read again under the lock: another copy may have got here first.
    const version = database.version();
    for (const script of MIGRATIONS.slice(version)) database.exec(script);
    database.exec(`pragma user_version = ${Math.max(version, LATEST_VERSION)}`);
  });
}
