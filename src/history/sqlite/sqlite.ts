// The one file that names the SQLite binding. It has the API of `node:sqlite`, which can take its
// place once Node 20 is dropped.
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { messageOf } from '../../core/result.ts';

export type SqlValue = string | number | null;

/** How long a statement waits for another program's lock. */
export const LOCK_WAIT_MS = 5000;

/** One connection, which prepares each statement once. */
export class Sqlite {
  readonly #database: DatabaseSyncInstance;
  readonly #statements = new Map<string, ReturnType<DatabaseSyncInstance['prepare']>>();
  readonly #lockWaitMs: number;

  constructor(location: string, { readOnly = false, lockWaitMs = LOCK_WAIT_MS } = {}) {
    this.#database = new DatabaseSync(location, { readOnly, timeout: lockWaitMs });
    this.#lockWaitMs = lockWaitMs;
  }

  /** The schema's version. It prepares no statement, so the connection can still close at once. */
  version(): number {
    let version = 0;
    this.#database.function('tell_version', (found: unknown) => {
      version = Number(found);
      return null;
    });
    this.exec('select tell_version(user_version) from pragma_user_version');
    return version;
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#prepare(sql).all(...values);
  }

  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** Gives the number of rows changed. */
  run(sql: string, ...values: SqlValue[]): number {
    return Number(this.#prepare(sql).run(...values).changes);
  }

  exec(script: string): void {
    this.#database.exec(script);
  }

  /** Takes the write lock first: SQLite does not wait when a reader asks for it midway. */
  transaction<T>(work: () => T): T {
    this.exec('begin immediate');
    try {
      const result = work();
      this.exec('commit');
      return result;
    } finally {
      this.rollBack();
    }
  }

  /** Ends the transaction, if one is open: after a full disk SQLite may have done so itself. */
  rollBack(): void {
    if (this.#database.isTransaction) this.exec('rollback');
  }

  /** Lets readers and one writer work at once, and keeps every commit through a kill. */
  useWriteAheadLog(): void {
    // On macOS a plain sync stops at the drive's cache, which a power cut empties.
    this.exec('pragma fullfsync = on');
    // Switching needs the file to itself and does not wait for it, so it is tried until it can.
    const giveUpAt = performance.now() + this.#lockWaitMs;
    for (;;) {
      try {
        this.exec('pragma journal_mode = wal');
        return;
      } catch (error) {
        if (!isLocked(error) || performance.now() > giveUpAt) throw error;
      }
    }
  }

  /**
   * Settles once the file is let go, which Windows needs before it can be moved or deleted. That is
   * at once if no statement was prepared.
   */
  async close(): Promise<void> {
    const hadStatements = this.#statements.size > 0;
    this.#statements.clear();
    this.#database.close();
    if (hadStatements) await collectStatements();
  }

  #prepare(sql: string) {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

/** The binding holds a file open for its statements, and only the garbage collector ends those. */
async function collectStatements(): Promise<void> {
  const [v8, vm] = await Promise.all([import('node:v8'), import('node:vm')]);
  v8.setFlagsFromString('--expose-gc');
  vm.runInNewContext('gc')();
  // Node ends what was collected in the next turn of its loop.
  await new Promise((resolve) => setImmediate(resolve));
}

const saying = (words: RegExp) => (error: unknown) => words.test(messageOf(error));

export const isLocked = saying(/database is locked/);
export const isOutOfRoom = saying(/disk is full|disk I\/O error/);
export const isReadOnly = saying(/readonly database/);
export const isDamaged = saying(
  /malformed(?! JSON)|file is not a database|unsupported file format/,
);
