import { Kysely } from 'kysely';
import { messageOf } from '../../core/result.ts';
import { isDamaged, isLocked, isOutOfRoom, isReadOnly } from '../../history/sqlite/sqlite.ts';
import { migrate } from './migrations.ts';
import { postgresDialect } from './postgres-dialect.ts';
import { sqliteDialect } from './sqlite-dialect.ts';
import type { Database, Tables } from './store.ts';

/** SQLSTATE classes of a server that is away or unwell, and the system's codes for a network's. */
const OUTAGE_CODE = /^(08...|25006|28...|3D000|40...|53...|55000|57...|58...|E[A-Z_]+)$/;

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Opens a SQLite file or a PostgreSQL address, and brings its schema up to date. */
export async function openDatabase(location: string, patienceMs?: number): Promise<Database> {
  const onPostgres = isPostgres(location);
  let db: Database | undefined;
  try {
    const dialect = onPostgres ? postgresDialect(location, patienceMs) : sqliteDialect(location);
    db = new Kysely<Tables>({ dialect });
    await migrate(db, onPostgres ? 'postgres' : 'sqlite');
    return db;
  } catch (error) {
    await db?.destroy();
    // An address may hold a password, so it is not repeated.
    const name = onPostgres ? 'the PostgreSQL database' : location;
    throw new Error(`Cannot open ${name}: ${messageOf(error) || codeOf(error)}.`, { cause: error });
  }
}

/** Whether an error is the database's being out of reach, which passes, and not a bug. */
export function isOutage(error: unknown): boolean {
  if ([isLocked, isOutOfRoom, isReadOnly, isDamaged].some((test) => test(error))) return true;
  const isOurs = codeOf(error).startsWith('ERR_');
  return !isOurs && (OUTAGE_CODE.test(codeOf(error)) || /connect|timeout/i.test(messageOf(error)));
}

/** Whether a row was refused because it clashes with another, or because its parent has gone. */
export function isConflict(error: unknown): boolean {
  return /^2350[35]$/.test(codeOf(error)) || /(UNIQUE|KEY) constraint/.test(messageOf(error));
}

function codeOf(error: unknown): string {
  return `${(error as NodeJS.ErrnoException | undefined)?.code}`;
}
