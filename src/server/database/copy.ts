import { sql } from 'kysely';
import { InputError } from '../../core/result.ts';
import type { Database, Tables } from './store.ts';

/** Streams and counts of joins do not last, and a backup has no business with addresses. */
type Table = Exclude<keyof Tables, 'schema_versions' | 'join_counts' | 'room_streams'>;

/** Each table's key, with parents before their children. */
const KEYS: { [Name in Table]: (keyof Tables[Name] & string)[] } = {
  players: ['id'],
  devices: ['id'],
  link_codes: ['player_id'],
  recovery_phrases: ['player_id'],
  results: ['id'],
  records: ['result_id'],
  seen_deals: ['fingerprint'],
  standings: ['player_id', 'ranking', 'period'],
  bands: ['list', 'from_ms'],
  leavers: ['player_id'],
  games: ['id'],
  turns: ['game_id', 'turn'],
  dailies: ['day', 'game'],
  daily_tries: ['player_id', 'day', 'game'],
  guests: ['id'],
  rooms: ['code'],
  room_events: ['code', 'seq'],
  ratings: ['player_id', 'game', 'mode'],
};

const ROWS_AT_ONCE = 500;

type Row = Record<string, unknown>;

/**
 * Copies one moment of a database, which may be in use, into an empty one of either engine. That
 * is a backup, a restore, and a move to PostgreSQL.
 */
export function copyDatabase(source: Database, target: Database): Promise<void> {
  const snapshot = source.transaction().setAccessMode('read only');
  return snapshot.setIsolationLevel('repeatable read').execute((from) =>
    target.transaction().execute(async (to) => {
      if (await to.selectFrom('players').select('id').limit(1).executeTakeFirst()) {
        throw new InputError('That database has players already. Restore into an empty one.');
      }
      for (const table of Object.keys(KEYS) as Table[]) await copyTable(from, to, table);
    }),
  );
}

async function copyTable(from: Database, to: Database, table: Table): Promise<void> {
  const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
  let after = sql`true`;
  for (;;) {
    const { rows } = await sql<Row>`select * from ${sql.table(table)} where ${after}
      order by ${key} limit ${ROWS_AT_ONCE}`.execute(from);
    if (rows.length === 0) return;
    await to.insertInto(table).values(rows).execute();
    const last = rows[rows.length - 1];
    after = sql`(${key}) > (${sql.join(KEYS[table].map((column) => last[column]))})`;
  }
}
