import { sql } from 'kysely';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { openDatabase } from '../../../src/server/database/open.ts';
import { describeOnPostgres, freshPostgres } from '../../support/databases.ts';
import { openLeaderboard, withAda } from '../../support/leaderboard.ts';

async function connectTo(database: string): Promise<pg.Client> {
  const client = new pg.Client(database).on('error', () => undefined);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

/** How many of the database's other connections meet a condition. */
async function countOthers(client: pg.Client, condition: string): Promise<number> {
  await client.query('select pg_stat_clear_snapshot()');
  const { rows } = await client.query(`select 1 from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend'
      and pid <> pg_backend_pid() and ${condition}`);
  return rows.length;
}

describeOnPostgres('a lock', () => {
  it('gives 503, and takes a server past neither its 10 connections nor its patience', async () => {
    const database = await freshPostgres();
    const { ada } = await withAda(database, { patienceMs: 500 });
    const locker = await connectTo(database);
    await locker.query('begin; lock table devices');

    const answers = await Promise.all(range(25).map(() => ada.send('account')));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([503]));
    expect(await countOthers(locker, 'true')).toBeLessThanOrEqual(10);
    expect(await countOthers(locker, "wait_event_type = 'Lock'")).toBe(0);

    await locker.query('commit');
    expect((await ada.send('account')).status).toBe(200);
  });

  it('is given up by a server that stalls in a transaction', async () => {
    const database = await freshPostgres();
    const { db } = await openLeaderboard(database, { patienceMs: 500 });
    const other = await connectTo(database);
    const stalled = db.transaction().execute(async (transaction) => {
      await sql`lock table players`.execute(transaction);
      await other.query("set statement_timeout = '2s'; select * from players");
    });
    await expect(stalled).rejects.toThrow(/connection|idle-in-transaction/i);
    expect(await countOthers(other, "state = 'idle in transaction'")).toBe(0);
  });

  it("is waited out by a starting server, if it is another's migration", async () => {
    const database = await freshPostgres();
    const migrator = await connectTo(database);
    await migrator.query(`alter database ${migrator.database} set statement_timeout = 500`);
    await migrator.query('begin; select pg_advisory_xact_lock(38160001)');
    const opening = openDatabase(database, 200);
    // That is past the server's patience, the database's own, and the cutting of a silent line.
    const isLate = "wait_event = 'advisory' and clock_timestamp() - query_start > '2.5 s'";
    await expect.poll(() => countOthers(migrator, isLate), { timeout: 20_000 }).toBe(1);
    await migrator.query('commit');
    const db = await opening;
    expect(await db.selectFrom('players').selectAll().execute()).toEqual([]);
    await db.destroy();
  });
});
