import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { nextSetMove, refusalOf, turnOf } from '../../support/api.ts';
import { describeOnPostgres, freshPostgres, freshSqlite } from '../../support/databases.ts';
import { withAda } from '../../support/leaderboard.ts';
import { setRecord } from '../../support/records.ts';
import { relayTo } from '../../support/relay.ts';

describeOnPostgres('an outage', () => {
  it.each(['down', 'silent'] as const)(
    'gives 503 while the line is %s, and then passes',
    async (condition) => {
      const relay = await relayTo(await freshPostgres());
      const { fetch, ada } = await withAda(relay.address, { patienceMs: 1000 });
      const start = await ada.start();

      relay.become(condition);
      const answers = await Promise.all([
        fetch('/healthz'),
        ada.send('takeTurn', turnOf(start, nextSetMove(start))),
        ada.send('upload', { body: setRecord() }),
      ]);
      for (const answer of answers) {
        expect(answer.headers.get('retry-after')).toBe('2');
        expect(await refusalOf(answer)).toMatch(/^503 unavailable/);
      }
      expect((await fetch('/livez')).status).toBe(200);

      relay.become('up');
      await expect.poll(async () => (await fetch('/healthz')).status).toBe(200);
      expect((await ada.winSet(start)).frame.outcome).toBe('won');
      expect((await ada.upload(setRecord())).status).toBe('ranked');
    },
  );

  it('leaves no upload half made, wherever in it the line is cut', async () => {
    const relay = await relayTo(await freshPostgres());
    const { db, ada } = await withAda(relay.address);
    const statuses = new Set<number>();
    const cuts = range(16);
    for (const messages of cuts) {
      const body = setRecord({ seed: `${messages}` });
      relay.cutAfter(messages);
      statuses.add((await ada.send('upload', { body })).status);
      relay.become('up');
      expect((await ada.upload(body)).status).toBe('ranked');
    }
    expect([...statuses].sort()).toEqual([200, 503]);
    expect(await db.selectFrom('records').select('result_id').execute()).toHaveLength(cuts.length);
  });
});

describe('an outage on SQLite', () => {
  it('gives 503 while the file cannot be written, and then passes', async () => {
    const { db, ada } = await withAda(await freshSqlite());
    const start = await ada.start();
    await sql`pragma query_only = on`.execute(db);
    expect(await ada.refusal('upload', { body: setRecord() })).toMatch(/^503/);
    expect(await ada.refusal('takeTurn', turnOf(start, nextSetMove(start)))).toMatch(/^503/);
    await sql`pragma query_only = off`.execute(db);
    expect((await ada.look(start)).turn).toBe(0);
    expect((await ada.upload(setRecord())).status).toBe('ranked');
  });
});
