import { sql } from 'kysely';
import type { Database } from './store.ts';

/** Each entry takes the database one version on, in SQL that both engines read. None is edited. */
const MIGRATIONS = [
  [
    `create table players (
      id text primary key,
      name text not null,
      name_key text not null unique,
      banned integer not null,
      joined_at bigint not null)`,
    `create table devices (
      id text primary key,
      player_id text not null references players on delete cascade,
      token_hash text not null unique,
      kind text,
      added_at bigint not null)`,
    'create index devices_by_player on devices (player_id)',
    `create table link_codes (
      player_id text primary key references players on delete cascade,
      code_hash text not null,
      tries_left integer not null,
      expires_at bigint not null)`,

    // Every accepted win. Its record lies apart, to keep these rows small.
    `create table results (
      id text primary key,
      player_id text not null references players on delete cascade,
      ranking text not null,
      score_ms bigint not null,
      status text not null,
      received_at bigint not null,
      public_at bigint not null,
      record_id text not null)`,
    'create index results_by_player on results (player_id, ranking, score_ms, received_at)',
    "create index results_held on results (received_at) where status = 'held'",
    `create table records (
      result_id text primary key references results on delete cascade,
      record text not null)`,
    // These outlive their players, or a deleted account's games could be entered by anyone.
    'create table seen_deals (fingerprint text primary key, result_id text)',

    // Each player's best result of each period, so that a ranking is read straight off an index.
    `create table standings (
      player_id text not null references players on delete cascade,
      ranking text not null,
      period text not null,
      result_id text not null,
      score_ms bigint not null,
      received_at bigint not null,
      list bigint not null,
      primary key (player_id, ranking, period))`,
    'create index standings_by_score on standings (list, score_ms, received_at)',
    'create index standings_by_age on standings (period, received_at)',

    // A refereed game is its setup and its turns. The key of a turn lets only one server take it.
    `create table games (
      id text primary key,
      player_id text not null references players on delete cascade,
      game text not null,
      day text,
      setup text not null,
      started_at bigint not null,
      finished_at bigint)`,
    'create index games_by_player on games (player_id, finished_at)',
    'create index games_by_end on games (finished_at)',
    `create table turns (
      game_id text not null references games on delete cascade,
      turn integer not null,
      at bigint not null,
      actions text not null,
      deal text,
      primary key (game_id, turn))`,
    `create table dailies (
      day text not null,
      game text not null,
      deal text not null,
      primary key (day, game))`,
    `create table daily_tries (
      player_id text not null references players on delete cascade,
      day text not null,
      game text not null,
      primary key (player_id, day, game))`,
  ],
  [
    // Wrong tries are counted here, and not in memory, so that every server sees the same count.
    `create table recovery_phrases (
      player_id text primary key references players on delete cascade,
      phrase_hash text not null,
      wrong_tries integer not null,
      counted_until bigint not null)`,
  ],
  [
    // Joins, links and recoveries from each address, counted here for the same reason.
    `create table join_counts (
      address_hash text primary key,
      tries integer not null,
      counted_until bigint not null)`,
    'create index join_counts_by_end on join_counts (counted_until)',
  ],
  [
    // A finished game as it was last sent, so that reading it replays nothing.
    'alter table games add column ending text',
    // How many of a list's standings lie in each second, so that a rank is a short sum.
    `create table bands (
      list bigint not null,
      from_ms bigint not null,
      players integer not null,
      primary key (list, from_ms))`,
    `insert into bands (list, from_ms, players)
      select list, score_ms - score_ms % 1000, count(*) from standings group by 1, 2`,
    // Deleted players whose games the sweep has yet to erase.
    'create table leavers (player_id text primary key references players on delete cascade)',
  ],
  [
    `create table guests (
      id text primary key,
      name text not null,
      token_hash text not null unique,
      seen_at bigint not null)`,
    'create index guests_by_age on guests (seen_at)',

    // A room is its events, and this row only helps to find it. Neither refers to a player, so
    // that deleting one erases nobody else's game.
    `create table rooms (
      code text primary key,
      maker text not null,
      opened_at bigint not null,
      look_at bigint not null,
      listing text,
      listed_until bigint not null,
      can_join integer not null)`,
    'create index rooms_by_maker on rooms (maker)',
    'create index rooms_by_look on rooms (look_at)',
    'create index rooms_listed on rooms (can_join, opened_at) where listing is not null',
    // The key lets only one server add each event.
    `create table room_events (
      code text not null references rooms on delete cascade,
      seq integer not null,
      event text not null,
      ratings text,
      primary key (code, seq))`,
    // Its server keeps each of these from running out, so that a killed one leaves no ghosts.
    `create table room_streams (
      id text primary key,
      code text not null references rooms on delete cascade,
      person text not null,
      held_until bigint not null)`,
    'create index room_streams_by_room on room_streams (code, person)',

    `create table ratings (
      player_id text not null references players on delete cascade,
      game text not null,
      mode text not null,
      mu double precision not null,
      sigma double precision not null,
      rating integer not null,
      games integer not null,
      primary key (player_id, game, mode))`,
    'create index ratings_by_rating on ratings (game, mode, rating, player_id)',
    'create index players_banned on players (id) where banned = 1',
  ],
];

/** Any number will do, so long as every server takes the same one. */
const MIGRATION_LOCK = 38_160_001;

type Engine = 'sqlite' | 'postgres';

const FIND_VERSIONS = {
  sqlite: sql`select 1 from sqlite_master where name = 'schema_versions'`,
  postgres: sql`select 1 from pg_tables
    where tablename = 'schema_versions' and schemaname = any (current_schemas(false))`,
};

/**
 * Of two servers that start together one waits, and then finds nothing left to do. A database that
 * is up to date is only read, which takes no lock and no right to write.
 */
export async function migrate(db: Database, engine: Engine): Promise<void> {
  if ((await versionOf(db, engine)) === MIGRATIONS.length) return;
  await db.transaction().execute(async (transaction) => {
    // On SQLite the transaction itself holds the one write lock.
    if (engine === 'postgres') {
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
    }
    const applied = await versionOf(transaction, engine);
    if (applied === 0) {
      await sql`create table if not exists schema_versions (version integer primary key)`.execute(
        transaction,
      );
    }
    for (let version = applied + 1; version <= MIGRATIONS.length; version++) {
      for (const statement of MIGRATIONS[version - 1])
        await sql.raw(statement).execute(transaction);
      await transaction.insertInto('schema_versions').values({ version }).execute();
    }
  });
}

async function versionOf(db: Database, engine: Engine): Promise<number> {
  const { rows } = await FIND_VERSIONS[engine].execute(db);
  if (rows.length === 0) return 0;
  const applied = await db.selectFrom('schema_versions').selectAll().execute();
  if (applied.length > MIGRATIONS.length) {
    throw new Error('a newer release of Deduce wrote it, so it is left untouched');
  }
  return applied.length;
}
