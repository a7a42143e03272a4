import { join } from 'node:path';
import pg from 'pg';
import { describe, it, onTestFinished } from 'vitest';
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
  const name = `deduce_test_${randomId().replace(/\W/g, '').toLowerCase()}`;
  await administer(`create database ${name}`);
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  const address = new URL(`${POSTGRES}`);
  address.pathname = name;
  return address.href;
};

async function administer(statement: string): Promise<void> {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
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

export function describeOnEachEngine(name: string, suite: (fresh: FreshDatabase) => void): void {
  describe(`${name} on SQLite`, () => suite(freshSqlite));
  describeOnPostgres(name, () => suite(freshPostgres));
}
