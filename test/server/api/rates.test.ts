import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { RATES } from '../../../src/server/api/rates.ts';
import { type Device, refusalOf } from '../../support/api.ts';
import { describeOnEachEngine, freshSqlite } from '../../support/databases.ts';
import { openLeaderboard, startServe, withAda } from '../../support/leaderboard.ts';
import { setRecord } from '../../support/records.ts';

/** Leaves two joins an address, and one entry a player. */
const STRICT = { rateFactor: 0.01 };

const joinFrom = (guest: Device, name: string, address: string) =>
  guest.send('join', { body: { name }, headers: { 'x-forwarded-for': address } });

async function statusesFrom(guest: Device, addresses: string[]): Promise<number[]> {
  const statuses = [];
  for (const [index, address] of addresses.entries()) {
    statuses.push((await joinFrom(guest, `Player ${index}`, address)).status);
  }
  return statuses;
}

describeOnEachEngine('rates', (fresh) => {
  it('fits a classroom behind one address', async () => {
    const { guest } = await openLeaderboard(await fresh());
    const pupils = await Promise.all(range(40).map((index) => guest.join(`Pupil ${index}`)));
    await Promise.all(
      pupils.map(async (pupil) => pupil.winSet(await pupil.start({ game: 'set', daily: true }))),
    );
    expect(
      await guest.rankedNames({ board: 'daily' }, { game: 'set', level: 'puzzle' }),
    ).toHaveLength(40);
  });

  it('lets two processes take no more joins than one would', async () => {
    const flags = ['--database', await fresh()];
    const servers = await Promise.all([startServe(flags), startServe(flags)]);
    const { db } = await openLeaderboard(flags[1]);
    await servers[0].guest.join('Ada');
    await db
      .updateTable('join_counts')
      .set({ tries: RATES.joins.points - 10 })
      .execute();
    const answers = await Promise.all(
      range(16).map((index) => joinFrom(servers[index % 2].guest, `Player ${index}`, '')),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(10);
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(6);
  });

  it('counts joins, links and recoveries together on every server, until the hour is up', async () => {
    const one = await openLeaderboard(await fresh(), STRICT);
    const other = await one.another();
    await one.guest.join('Bo');
    await other.guest.join('Cy');

    one.clock.now += 3_599_000;
    const { guest } = await one.another();
    const link = { body: { name: 'Ada', code: 'AAAA-AAAA' } };
    const recovery = { body: { name: 'Ada', phrase: 'a guess' } };
    expect(await guest.refusal('link', link)).toMatch(/^429 .*Try again in 1 s/);
    expect(await guest.refusal('recover', recovery)).toMatch(/^429 .*Try again in 1 s/);

    one.clock.now += 1000;
    await other.guest.join('Ada');
    expect(await one.db.selectFrom('join_counts').select('tries').execute()).toEqual([
      { tries: 1 },
    ]);
  });
});

it('slows one player, says for how long, and leaves the others alone', async () => {
  const { guest, ada } = await withAda(await freshSqlite(), STRICT);
  await ada.start();
  const refused = await ada.send('upload', { body: setRecord() });
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect(await refusalOf(refused)).toMatch(/^429 .*uploads and new games/);
  for (const _ of range(RATES.player.points * STRICT.rateFactor)) await ada.send('account');
  expect(await ada.refusal('account')).toMatch(/^429 .*requests from one player/);
  expect((await (await guest.join('Bo')).upload(setRecord())).status).toBe('ranked');
});

it('slows an address that has no token', async () => {
  const { guest } = await openLeaderboard(await freshSqlite(), STRICT);
  for (const _ of range(RATES.address.points * STRICT.rateFactor)) await guest.send('account');
  expect(await guest.refusal('account')).toMatch(/^429 .*requests from one address/);
});

it('ignores forwarded addresses unless a proxy is configured', async () => {
  const { guest } = await openLeaderboard(await freshSqlite(), STRICT);
  expect(await statusesFrom(guest, ['192.0.2.7', '192.0.2.8', '192.0.2.9'])).toEqual([
    200, 200, 429,
  ]);
});

it('counts a forwarded address as one, whatever its port', async () => {
  const { guest } = await openLeaderboard(await freshSqlite(), { ...STRICT, proxies: 1 });
  const v4 = ['192.0.2.7:4711', '192.0.2.7:4712', '192.0.2.7'];
  const v6 = ['[2001:db8::1]:4711', '[2001:db8::1]', '2001:db8::1'];
  expect(await statusesFrom(guest, [...v4, ...v6])).toEqual([200, 200, 429, 200, 200, 429]);
});

it('believes only what its proxy added, and counts an IPv6 /64 as one', async () => {
  const { guest } = await openLeaderboard(await freshSqlite(), { ...STRICT, proxies: 1 });
  const forged = ['1.0.0.1, 192.0.2.7', '1.0.0.2, 192.0.2.7', '1.0.0.3, ::ffff:192.0.2.7'];
  const subnet = ['2001:db8::1', '2001:db8::2', '2001:db8::3'];
  const statuses = await statusesFrom(guest, [...forged, ...subnet, 'not:an:address']);
  expect(statuses).toEqual([200, 200, 429, 200, 200, 429, 200]);
});
