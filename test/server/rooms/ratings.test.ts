import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { setBanned } from '../../../src/server/rankings/moderation.ts';
import { describeOnEachEngine, freshSqlite } from '../../support/databases.ts';
import {
  claimIn,
  gameAmong,
  guestOf,
  Member,
  startRooms,
  takeAllSets,
} from '../../support/rooms.ts';

const LISTED = { isListed: true, level: 'puzzle' };

async function clubOf(database: string, ...names: string[]) {
  const server = await startRooms(database);
  const accounts = await Promise.all(names.map((name) => server.guest.join(name)));
  const ranking = (device = server.guest, mode = 'shared') =>
    device.ask('ratings', { params: { game: 'set', mode } });
  return { server, accounts, ranking };
}

describeOnEachEngine('ratings', (fresh) => {
  it('rates a listed game among accounts, with one who left last', async () => {
    const { server, accounts, ranking } = await clubOf(await fresh(), 'Ada', 'Bo', 'Cy');
    const [ada, bo, cy] = await gameAmong(server, accounts, LISTED);
    const stream = await ada.follow();
    await cy.move(claimIn(await cy.look()));
    await cy.ask('leaveRoom');
    await takeAllSets(bo);

    const { entries, own } = await ranking(accounts[0]);
    expect(entries.map(({ rank, name, games }) => `${rank} ${name} ${games}`)).toEqual([
      '1 Bo 1',
      '2 Ada 1',
      '3 Cy 1',
    ]);
    expect(own).toEqual(entries[1]);
    expect((await ranking(accounts[0], 'race')).entries).toEqual([]);

    const room = await ada.at(await server.another()).look();
    const { rating } = entries[0];
    expect(room.players[1].rating).toEqual({ value: rating, change: rating - 1000 });
    expect(room.players[2].rating.change).toBeLessThan(0);
    await stream.reaches(room.seq);
    expect(stream.view).toEqual(room);
    const lobby = await (await Member.open(accounts[1], LISTED)).look();
    expect(lobby.players[0].rating).toEqual({ value: rating });

    expect(room.isNextRated).toBe(true);
    await ada.bring(await guestOf(server, 'Di'));
    expect(await ada.look()).toMatchObject({ isRated: true, isNextRated: false });

    await setBanned(server.store, 'Bo', true);
    const params = { game: 'set', mode: 'shared' };
    const pageOf = (page) => server.guest.ask('ratings', { params, query: { page, limit: 1 } });
    expect([await pageOf(1), await pageOf(2)]).toMatchObject([
      { entries: [{ rank: 1, name: 'Ada' }], hasMore: true },
      { entries: [{ rank: 2, name: 'Cy' }], hasMore: false },
    ]);
  });

  it('counts each of several games that end at once on two servers', async () => {
    const { server, accounts, ranking } = await clubOf(await fresh(), 'Ada', 'Bo');
    const servers = [server, await server.another()];
    const hosts = [];
    for (const index of [0, 1, 2, 3]) {
      const seated = index % 2 ? accounts : [...accounts].reverse();
      const [host, other] = await gameAmong(server, seated, LISTED);
      await other.ask('leaveRoom');
      hosts.push(host.at(servers[index % 2]));
    }
    await Promise.all(hosts.map((host) => host.ask('leaveRoom')));
    expect((await ranking()).entries).toMatchObject([{ games: 4 }, { games: 4 }]);
  });

  it('never ends a game without its ratings', async () => {
    const { server, accounts, ranking } = await clubOf(await fresh(), 'Ada', 'Bo');
    const [ada, bo] = await gameAmong(server, accounts, LISTED);
    await bo.ask('leaveRoom');
    await sql`alter table ratings rename to mislaid`.execute(server.db);
    expect(await ada.refusal('leaveRoom')).toMatch(/^500/);
    expect((await ada.look()).phase).toBe('playing');
    await sql`alter table mislaid rename to ratings`.execute(server.db);
    await takeAllSets(ada);
    expect((await ranking()).entries).toMatchObject([{ name: 'Ada' }, { name: 'Bo' }]);
  });

  it('keeps a shared game when one of its players deletes their account', async () => {
    const { server, accounts, ranking } = await clubOf(await fresh(), 'Ada', 'Bo');
    const [ada, bo] = await gameAmong(server, accounts, LISTED);
    await ada.move(claimIn(await ada.look()));
    await accounts[0].ask('deleteAccount');
    expect(await ada.refusal('leaveRoom')).toMatch(/^401/);
    await takeAllSets(bo);
    const { record } = await bo.ask('roomRecord', {}, { round: 1, player: 2 });
    expect(record.room.players).toMatchObject([{ name: 'Ada', score: 1 }, { score: 5 }]);
    expect((await ranking()).entries).toMatchObject([{ name: 'Bo', games: 1 }]);
  });
});

it('rates no game that is private, or has a guest or a computer', async () => {
  const { server, accounts, ranking } = await clubOf(await freshSqlite(), 'Ada', 'Bo');
  const guest = await guestOf(server, 'Cy');
  await takeAllSets((await gameAmong(server, accounts, { level: 'puzzle' }))[0]);
  const [host, , visitor] = await gameAmong(server, [...accounts, guest], LISTED);
  await takeAllSets(host);
  await visitor.ask('leaveRoom');
  await host.ask('addComputer', { pace: 'easy' });
  await host.ask('startRound');
  await server.skip(3000);
  await takeAllSets(host);
  expect((await ranking()).entries).toEqual([]);
});
