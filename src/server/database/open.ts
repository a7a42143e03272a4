import { Kysely, sql } from 'kysely';
import { messageOf } from '../../core/result.ts';
import { isDamaged, isLocked, isOutOfRoom, isReadOnly } from '../../history/sqlite/sqlite.ts';
import { migrate } from './migrations.ts';
import { postgresDialect } from './postgres-dialect.ts';
import { reachPostgres } from './postgres-tls.ts';
import { sqliteDialect } from './sqlite-dialect.ts';
import type { Database, Tables } from './store.ts';

/** SQLSTATE classes of a server that is away or unwell, and the system's codes for a network's. */
const OUTAGE_CODE =
  /^(08...|25006|25P03|28...|3D000|40...|53...|55000|55P03|57...|58...|E[A-Z_]+)$/;
/** The role lacks a privilege, may only read, or has no schema that it may use. */
const NO_RIGHT_CODE = /^(42501|25006|3F000)$/;

type Encoding = 'UTF8' | 'any';

export function isPostgres(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/**
 * Opens a SQLite file or a PostgreSQL address, and brings its schema up to date. A database that is
 * not UTF-8 opens only if `encoding` allows it, so that its players can be moved out.
 */
export async function openDatabase(
  location: string,
  patienceMs?: number,
  encoding: Encoding = 'UTF8',
): Promise<Database> {
  const onPostgres = isPostgres(location);
  try {
    return await (onPostgres ? openPostgres(location, patienceMs, encoding) : openSqlite(location));
  } catch (error) {
    // An address may hold a password, so it is not repeated.
    const name = onPostgres ? 'the PostgreSQL database' : location;
    throw new Error(`Cannot open ${name}: ${reasonFor(error)}.`, { cause: error });
  }
}

async function openSqlite(path: string): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(path) });
  try {
    await migrate(db, 'sqlite');
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

async function openPostgres(address: string, patienceMs: number | undefined, encoding: Encoding) {
  const config = await reachPostgres(address);
  // A migration, ours or another server's, takes as long as it takes.
  const patient = new Kysely<Tables>({ dialect: postgresDialect(config) });
  try {
    if (encoding === 'UTF8') await requireUtf8(patient);
    await migrate(patient, 'postgres');
  } finally {
    await patient.destroy();
  }
  return new Kysely<Tables>({ dialect: postgresDialect(config, patienceMs) });
}

async function requireUtf8(db: Database): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0].server_encoding;
  if (encoding === 'UTF8') return;
  throw new Error(
    `its encoding is ${encoding}, and players' names need UTF8. Make another with ` +
      '"createdb -O ROLE -E UTF8 -T template0 --locale C NAME", and move any players there with ' +
      '"deduce host backup" and "deduce host restore"',
  );
}

function reasonFor(error: unknown): string {
  const reason = messageOf(error) || codeOf(error);
  if (!NO_RIGHT_CODE.test(codeOf(error))) return reason;
  return (
    `${reason}. Making or upgrading the tables takes the role that owns the database ` +
    '("createdb -O ROLE NAME"), and a backup takes the right to read them all'
  );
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
