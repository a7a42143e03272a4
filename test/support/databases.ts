import { join } from 'node:path';
import pg from 'pg';
import { afterAll, describe, it, onTestFinished } from 'vitest';
import { randomId } from '../../src/core/system.ts';
import { freshHome } from './command.ts';

const POSTGRES = process.env.DEDUCE_POSTGRES;
const NO_POSTGRES =
  'set DEDUCE_POSTGRES to the postgres:// address of a server where the tests may create and ' +
  'drop databases, or use .ci/run, which starts one';

/** Gives the location of an empty database that lasts as long as the test. */
export type FreshDatabase = () => Promise<string>;

export const freshSqlite: FreshDatabase = async () => join(freshHome(), 'leaderboard.db');

export const freshPostgres: FreshDatabase = async () => {
  const address = await createDatabase();
  onTestFinished(() => dropDatabase(address));
  return address;
};

async function createDatabase(): Promise<string> {
  const name = `deduce_test_${randomId().replace(/\W/g, '').toLowerCase()}`;
  await execute(`${POSTGRES}`, `create database ${name}`);
  const address = new URL(`${POSTGRES}`);
  address.pathname = name;
  return address.href;
}

function dropDatabase(address: string): Promise<void> {
  return execute(`${POSTGRES}`, `drop database ${new URL(address).pathname.slice(1)} with (force)`);
}

async function execute(address: string, statement: string): Promise<void> {
  const client = new pg.Client(address);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

const DELETE_ALL_ROWS = `do $$ declare name text; begin
  for name in select tablename from pg_tables
    where schemaname = 'public' and tablename <> 'schema_versions'
  loop execute format('delete from %I', name); end loop; end $$`;

/** Making a database and its tables takes longer than most tests, so a suite passes them on. */
function emptiedPostgres(): FreshDatabase {
  const spare: string[] = [];
  afterAll(() => Promise.all(spare.map(dropDatabase)));
  return async () => {
    const used = spare.pop();
    const address = used ?? (await createDatabase());
    onTestFinished(() => void spare.push(address));
    if (used) await execute(used, DELETE_ALL_ROWS);
    return address;
  };
}

/** A suite that needs PostgreSQL. Without it, the suite is skipped and says how to get it. */
export function describeOnPostgres(name: string, suite: () => void): void {
  const title = `${name} on PostgreSQL`;
  if (POSTGRES) describe(title, suite);
  else {
    process.stderr.write(`Skipped "${title}": ${NO_POSTGRES}.\n`);
    it.skip(`${title} (${NO_POSTGRES})`);
  }
}

/** A `fresh` database has no rows, but may have its tables. A `brandNew` one has neither. */
export function describeOnEachEngine(
  name: string,
  suite: (fresh: FreshDatabase, brandNew: FreshDatabase) => void,
): void {
  describe(`${name} on SQLite`, () => suite(freshSqlite, freshSqlite));
  describeOnPostgres(name, () => suite(emptiedPostgres(), freshPostgres));
}
