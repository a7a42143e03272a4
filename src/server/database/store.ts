import type { InsertObject, Kysely } from 'kysely';
import { messageOf } from '../../core/result.ts';
import type { DeviceKind, Period, Receipt } from '../../protocol/wire.ts';

/** Milliseconds since 1970, by the server's clock. */
export type Instant = number;

/** migrations.ts makes these, and says what each is for. */
export interface Tables {
  schema_versions: { version: number };
  players: { id: string; name: string; name_key: string; banned: number; joined_at: Instant };
  devices: {
    id: string;
    player_id: string;
    token_hash: string;
    kind: DeviceKind | null;
    added_at: Instant;
  };
  link_codes: { player_id: string; code_hash: string; tries_left: number; expires_at: Instant };
  recovery_phrases: {
    player_id: string;
    phrase_hash: string;
    wrong_tries: number;
    counted_until: Instant;
  };
  join_counts: { address_hash: string; tries: number; counted_until: Instant };
  results: {
    id: string;
    player_id: string;
    ranking: string;
    score_ms: number;
    status: Receipt['status'];
    received_at: Instant;
    public_at: Instant;
    record_id: string;
  };
  records: { result_id: string; record: string };
  seen_deals: { fingerprint: string; result_id: string | null };
  standings: {
    player_id: string;
    ranking: string;
    period: Period;
    /** The ranking and the period as one number. */
    list: number;
    result_id: string;
    score_ms: number;
    received_at: Instant;
  };
  bands: { list: number; from_ms: number; players: number };
  leavers: { player_id: string };
  games: {
    id: string;
    player_id: string;
    game: string;
    day: string | null;
    setup: string;
    started_at: Instant;
    finished_at: Instant | null;
    ending: string | null;
  };
  turns: { game_id: string; turn: number; at: Instant; actions: string; deal: string | null };
  dailies: { day: string; game: string; deal: string };
  daily_tries: { player_id: string; day: string; game: string };
  guests: { id: string; name: string; token_hash: string; seen_at: Instant };
  rooms: {
    code: string;
    maker: string;
    opened_at: Instant;
    /** When the sweep should next look at it. */
    look_at: Instant;
    listing: string | null;
    /** After this, it is listed only while someone follows it. */
    listed_until: Instant;
    can_join: number;
  };
  room_events: { code: string; seq: number; event: string; ratings: string | null };
  room_streams: { id: string; code: string; person: string; held_until: Instant };
  ratings: {
    player_id: string;
    game: string;
    mode: string;
    mu: number;
    sigma: number;
    rating: number;
    games: number;
  };
}

/** The database, or a transaction on it. */
export type Database = Kysely<Tables>;

/** What the server's work is done with. */
export interface Store {
  readonly db: Database;
  now(): Instant;
}

/** The work is handed a store whose every query is part of the one transaction. */
export function inTransaction<T>(store: Store, work: (store: Store) => Promise<T>): Promise<T> {
  return store.db.transaction().execute((db) => work({ ...store, db }));
}

/** How a transaction tells SQLite's driver that, like a move, it need not wait for the disk. */
export const QUICK_ACCESS = 'read write';

export function inQuickTransaction<T>(store: Store, work: (store: Store) => Promise<T>) {
  const transaction = store.db.transaction().setAccessMode(QUICK_ACCESS);
  return transaction.execute((db) => work({ ...store, db }));
}

const KEYS_IN_QUERY = 200;

/** Splits a list of keys into parts that one query can take. */
export function* inBatches<Key>(keys: Key[]): Generator<Key[]> {
  for (let from = 0; from < keys.length; from += KEYS_IN_QUERY) {
    yield keys.slice(from, from + KEYS_IN_QUERY);
  }
}

/** Adds a row unless its key is taken, and says whether it did. */
export async function insertIfNew<Table extends keyof Tables>(
  { db }: Store,
  table: Table,
  row: InsertObject<Tables, Table>,
): Promise<boolean> {
  const insert = db.insertInto(table).values(row);
  const result = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
  return result.numInsertedOrUpdatedRows === 1n;
}

/** Reads what the database holds. A fault in that is the server's, and not the caller's. */
export function readStored<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Error(`A stored value is spoiled: ${messageOf(error)}`, { cause: error });
  }
}
