import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { freshHome, run } from '../support/command.ts';
import { describeOnEachEngine, freshSqlite } from '../support/databases.ts';
import { openLeaderboard, startServe } from '../support/leaderboard.ts';
import { setRecord } from '../support/records.ts';

describeOnEachEngine('deduce serve', (fresh, brandNew) => {
  it('migrates once when two start together, and both count an upload once', async () => {
    const database = await brandNew();
    const [one, other] = await Promise.all([
      startServe(['--database', database]),
      startServe([], { env: { DATABASE_URL: database } }),
    ]);
    const ada = await one.guest.join('Ada');
    for (const seed of range(5)) {
      const record = setRecord({ seed: `${seed}` });
      const receipts = await Promise.all([ada.upload(record), ada.at(other).upload(record)]);
      expect(receipts[0]).toEqual(receipts[1]);
    }
  });

  it('keeps every acknowledged result and move through kill -9 under load', async () => {
    const flags = ['--database', await fresh(), '--rate-factor', '100'];
    const server = await startServe(flags);
    const ada = await server.guest.join('Ada');
    let game = await ada.start();
    const acknowledged: string[] = [];
    let seed = 0;
    async function keepUploading(): Promise<never> {
      for (;;) acknowledged.push((await ada.upload(setRecord({ seed: `${seed++}` }))).id);
    }
    async function keepMoving(): Promise<never> {
      for (;;) game = await ada.play(game, { type: 'pick', card: 0 });
    }
    const load = Promise.allSettled([...range(8).map(keepUploading), keepMoving()]);
    await expect.poll(() => acknowledged.length).toBeGreaterThan(24);
    await server.stop('SIGKILL');
    // Each client was stopped by the lost connection, and none by a refusal.
    for (const end of await load) expect(end).toMatchObject({ reason: { name: 'TypeError' } });

    const back = ada.at(await startServe(flags));
    await Promise.all(acknowledged.map((id) => back.ask('record', { params: { id } })));
    expect((await back.look(game)).turn).toBeGreaterThanOrEqual(game.turn);
  });

  it('leaves a database of a newer release alone', async () => {
    const database = await brandNew();
    const { db } = await openLeaderboard(database);
    await db.insertInto('schema_versions').values({ version: 99 }).execute();
    const { code, stderr } = await run(['serve', '--port', '0', '--database', database]);
    expect(code).not.toBe(0);
    expect(stderr).toContain('a newer release');
  });
});

describe('deduce serve', () => {
  it('does not take an empty address to mean everywhere', async () => {
    // It could open no such database, and so would not listen even if it took the address.
    const { code, stderr } = await run(['serve', '--host=', '--database', freshHome()]);
    expect([code, stderr]).toEqual([2, expect.stringContaining('Use an address')]);
  });

  it("listens on loopback, and never serves the host's own history", async () => {
    const home = freshHome();
    const file = join(home, 'games.jsonl');
    writeFileSync(file, JSON.stringify(setRecord()));
    expect((await run(['import', file], { home })).code).toBe(0);
    const { url, fetch, guest } = await startServe([], { home });

    expect(new URL(url).hostname).toBe('127.0.0.1');
    expect(await (await fetch('/')).text()).toContain('content="leaderboard"');
    expect(await guest.rankedNames()).toEqual([]);
    expect((await fetch('/api/history/series', { method: 'POST', body: '{}' })).status).toBe(404);
    for (const path of ['/deduce.db', '/leaderboard.db', '/..%2fcli/deduce.js']) {
      expect((await fetch(path)).status).toBe(404);
    }
    const { stderr } = await run(['serve', '--port', '0', '--database', join(home, 'deduce.db')]);
    expect(stderr).toContain('own history');
  });
});

it('answers a request that is under way before it stops', async () => {
  const { url, output, fetch, stop } = await startServe(['--database', await freshSqlite()]);
  const headers = { expect: '100-continue' };
  const joining = request(`${url}api/v1/players`, { method: 'POST', headers });
  await once(joining, 'continue');
  const stopped = stop();
  await expect
    .poll(() =>
      Promise.resolve(fetch('/livez')).then(
        () => 'open',
        () => 'closed',
      ),
    )
    .toBe('closed');

  const [response] = await once(joining.end('{"name":"Ada"}'), 'response');
  expect(response.resume().statusCode).toBe(200);
  expect(await stopped).toBe(0);
  expect(output.stderr).toContain('"msg":"stopped"');
});
