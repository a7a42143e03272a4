import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../../core/result.ts';
import { asidePath, filesOfDatabase } from './file-names.ts';
import { LATEST_VERSION, migrate } from './migrations.ts';
import { salvage } from './salvage.ts';
import { isDamaged, isLocked, isOutOfRoom, isReadOnly, LOCK_WAIT_MS, Sqlite } from './sqlite.ts';

/** A lock that has outlasted one full wait must not hold up every move as well. */
const REOPEN_LOCK_WAIT_MS = 50;

/**
 * The player's database file. It is opened on first use and again after any failure to open, so a
 * lock or a full disk that passes does no lasting harm.
 */
export class DataFile {
  readonly #path: string;
  readonly #notify: (notice: string) => void;
  #database: Sqlite | undefined;
  /** Which file was opened, in case another copy of the program replaces it. */
  #identity: string | undefined;
  #lockWaitMs = LOCK_WAIT_MS;
  #repair: Promise<void> | undefined;

  constructor(path: string, notify: (notice: string) => void) {
    this.#path = path;
    this.#notify = notify;
  }

  /** Runs work on the database. A failure names the file and the cause. */
  async use<T>(work: (database: Sqlite) => T): Promise<T> {
    try {
      return await this.#useOrRepair(work);
    } catch (error) {
      if (isLocked(error)) this.#lockWaitMs = REOPEN_LOCK_WAIT_MS;
      throw new Error(`${this.#path}: ${causeOf(error)}`, { cause: error });
    }
  }

  /** Folds the write-ahead log into the file, which can then be copied on its own. */
  close(): Promise<void> {
    try {
      this.#database?.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
    } catch {
      // The log stays beside the file with nothing lost, and the next start reads it.
    }
    return this.#disconnect();
  }

  async #disconnect(): Promise<void> {
    const database = this.#database;
    this.#database = undefined;
    await database?.close();
  }

  async #useOrRepair<T>(work: (database: Sqlite) => T): Promise<T> {
    if (this.#repair) await this.#repair;
    try {
      return work(this.#open());
    } catch (error) {
      if (isOutOfRoom(error) && !this.#database) return this.#useFrozen(work, error);
      if (!isDamaged(error)) throw error;
      this.#repair ??= this.#setAside().finally(() => {
        this.#repair = undefined;
      });
      await this.#repair;
      return work(this.#open());
    }
  }

  /** A full disk has no room for SQLite's helper files, but the history can still be read. */
  #useFrozen<T>(work: (database: Sqlite) => T, failure: unknown): T {
    if (!existsSync(this.#path) || hasLog(this.#path)) throw failure;
    const reader = this.#openToRead({ frozen: true });
    try {
      return work(reader);
    } catch {
      throw failure;
    } finally {
      void reader.close();
    }
  }

  #open(): Sqlite {
    if (this.#database && this.#identity === identityOf(this.#path)) return this.#database;
    void this.#disconnect();
    mkdirSync(dirname(this.#path), { recursive: true });
    this.#identity = identityOf(this.#path);
    if (this.#identity) {
      const writable = isWritable(this.#path);
      // A connection that can write would change a damaged or newer file merely by closing.
      const reader = this.#openToRead({ frozen: !writable && !hasLog(this.#path) });
      if (!writable) return this.#keep(reader);
      void reader.close();
    }
    const database = new Sqlite(this.#path, { lockWaitMs: this.#lockWaitMs });
    try {
      database.useWriteAheadLog();
      database.exec(`pragma synchronous = full; pragma busy_timeout = ${LOCK_WAIT_MS}`);
      migrate(database);
    } catch (error) {
      void database.close();
      throw error;
    }
    return this.#keep(database);
  }

  #keep(database: Sqlite): Sqlite {
    this.#identity = identityOf(this.#path);
    this.#database = database;
    return database;
  }

  /** Told that the file is frozen, SQLite needs no helper files, and ignores the log. */
  #openToRead({ frozen }: { frozen: boolean }): Sqlite {
    const location = frozen ? `${pathToFileURL(this.#path)}?immutable=1` : this.#path;
    const reader = new Sqlite(location, { readOnly: true, lockWaitMs: this.#lockWaitMs });
    try {
      if (reader.version() > LATEST_VERSION) {
        throw new Error('a newer release of Deduce wrote it, so it is left untouched');
      }
      reader.exec('select name from sqlite_schema');
      return reader;
    } catch (error) {
      void reader.close();
      throw error;
    }
  }

  /** Copies first and removes after, so that a failure midway loses nothing. */
  async #setAside(): Promise<void> {
    if (this.#identity !== identityOf(this.#path)) return;
    const aside = asidePath(this.#path, 'damaged');
    for (const suffix of ['', '-wal']) {
      const file = this.#path + suffix;
      if (existsSync(file)) copyFileSync(file, aside + suffix, constants.COPYFILE_EXCL);
    }
    await this.#disconnect();
    for (const file of filesOfDatabase(this.#path)) rmSync(file, { force: true });
    const rescued = await salvage(aside, this.#open());
    this.#notify(
      `Your history was damaged, and has been moved to ${aside}. Games rescued from it: ${rescued}.`,
    );
  }
}

function causeOf(error: unknown): string {
  if (isLocked(error)) return 'another program has locked it';
  if (isOutOfRoom(error)) return 'the disk is full, or failing';
  return isReadOnly(error) ? 'it is read-only' : messageOf(error);
}

function hasLog(path: string): boolean {
  return Boolean(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size);
}

function identityOf(path: string): string | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })?.ino.toString();
}

function isWritable(path: string): boolean {
  try {
    for (const each of [path, dirname(path)]) accessSync(each, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
