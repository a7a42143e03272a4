import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  type DatabaseConnection,
  type Dialect,
  type Driver,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
  type TransactionSettings,
} from 'kysely';
import { Sqlite, type SqlValue } from '../../history/sqlite/sqlite.ts';
import { QUICK_ACCESS } from './store.ts';

/** A move is one statement, which survives a kill but does not wait for the disk. */
const QUICK = 'pragma synchronous = normal';
/** A transaction holds a result or an account, which must survive a power cut too. */
const DURABLE = 'pragma synchronous = full';
/** 32 MB holds the index of a large ranking. */
const CACHE = 'pragma cache_size = -32000';

export function sqliteDialect(path: string): Dialect {
  mkdirSync(dirname(path), { recursive: true });
  const file = new Sqlite(path);
  if (file.version() !== 0) {
    void file.close();
    throw new Error("it is a player's own history, which a server never opens");
  }
  file.useWriteAheadLog();
  file.exec(`${QUICK}; ${CACHE}`);
  const config = { database: forKysely(file) };
  return Object.assign(new SqliteDialect(config), {
    createDriver: (): Driver => new LockingDriver(file, config),
  });
}

function forKysely(file: Sqlite): SqliteDialectConfig['database'] {
  return {
    // Kysely would not wait for it, so the driver closes the file.
    close: () => undefined,
    prepare(sql) {
      const all = (values: readonly unknown[]) => file.all(sql, ...(values as SqlValue[]));
      return {
        reader: /^select\s| returning /.test(sql),
        all,
        iterate: (values) => all(values).values(),
        run: (values) => ({
          changes: file.run(sql, ...(values as SqlValue[])),
          lastInsertRowid: 0,
        }),
      };
    },
  };
}

/** Takes the write lock first, since SQLite does not wait for it midway through a transaction. */
class LockingDriver extends SqliteDriver {
  readonly #file: Sqlite;

  constructor(file: Sqlite, config: SqliteDialectConfig) {
    super(config);
    this.#file = file;
  }

  override async beginTransaction(_: DatabaseConnection, settings?: TransactionSettings) {
    if (settings?.accessMode === 'read only') this.#file.exec('begin');
    else if (settings?.accessMode === QUICK_ACCESS) this.#file.exec('begin immediate');
    else this.#file.exec(`${DURABLE}; begin immediate`);
  }

  override async destroy() {
    this.#file.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
    await this.#file.close();
  }

  override async commitTransaction() {
    this.#file.exec(`commit; ${QUICK}`);
  }

  override async rollbackTransaction() {
    this.#file.rollBack();
    this.#file.exec(QUICK);
  }
}
