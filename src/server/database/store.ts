import { messageOf } from '../../core/result.ts';
import type { Database, Instant } from './tables.ts';

/** What the server's work is done with. */
export interface Store {
  readonly db: Database;
  now(): Instant;
}

/** The work is handed a store whose every query is part of the one transaction. */
export function inTransaction<T>(store: Store, work: (store: Store) => Promise<T>): Promise<T> {
  return store.db.transaction().execute((db) => work({ ...store, db }));
}

/** Reads what the database holds. A fault in that is the server's, and not the caller's. */
export function readStored<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Error(`A stored value is spoiled: ${messageOf(error)}`, { cause: error });
  }
}
