import { expect, it } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { run } from '../support/command.ts';
import {
  describeOnEachEngine,
  describeOnPostgres,
  freshPostgres,
  freshSqlite,
} from '../support/databases.ts';
import { openLeaderboard, withAda } from '../support/leaderboard.ts';
import { setRecord } from '../support/records.ts';

/** Runs a host's command that must succeed, and gives what it printed. */
async function host(database: string, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await run(['host', ...args, '--database', database]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

/** The commands go by the real time. */
const realTime = () => ({ clock: { now: Date.now() } });

describeOnEachEngine('deduce host', (fresh) => {
  it('lists, shows, approves and hides a held result', async () => {
    const database = await fresh();
    const { guest, ada } = await withAda(database, realTime());
    const honest = await ada.upload(setRecord({ seed: 'honest' }));
    const record = setRecord({ msPerMove: 100 });
    const { id } = await ada.upload(record);
    expect(JSON.parse(await host(database, 'held', '--json'))).toMatchObject({ id, name: 'Ada' });
    expect(JSON.parse(await host(database, 'record', id)).log).toEqual(record.log);

    await host(database, 'approve', id);
    expect((await guest.ranking({ period: '30d' })).entries).toMatchObject([{ id }]);
    await host(database, 'hide', id);
    expect((await guest.ranking()).entries).toMatchObject([{ id: honest.id }]);
    expect((await ada.upload(record)).status).toBe('hidden');
  });

  it('backs up a database in use, and restores it only into an empty one', async () => {
    const [database, backup, restored] = [await fresh(), await freshSqlite(), await fresh()];
    const { ada } = await withAda(database);
    await ada.upload(setRecord());
    const { phrase } = await ada.ask('makePhrase');
    let game = await ada.start();
    // More rows than are copied at once.
    for (const _ of range(510)) game = await ada.play(game);
    await host(database, 'backup', backup);
    await host(restored, 'restore', backup);

    const copy = ada.at(await openLeaderboard(restored));
    expect(await copy.ranking()).toEqual(await ada.ranking());
    expect(await copy.look(game)).toEqual(game);
    expect((await copy.ask('recover', { body: { name: 'Ada', phrase } })).name).toBe('Ada');
    expect((await run(['host', 'restore', backup, '--database', restored])).stderr).toContain(
      'has players',
    );
    expect((await run(['host', 'backup', backup, '--database', database])).stderr).toContain(
      'exists already',
    );
  });
});

describeOnPostgres('a move from SQLite', () => {
  it('keeps tokens, rankings, seen deals and open games', async () => {
    const [file, postgres] = [await freshSqlite(), await freshPostgres()];
    const { ada } = await withAda(file);
    await ada.upload(setRecord());
    const daily = await ada.start({ game: 'set', daily: true });
    await host(postgres, 'restore', file);

    const moved = ada.at(await openLeaderboard(postgres));
    expect(await moved.ranking()).toEqual(await ada.ranking());
    expect(await moved.refusal('upload', { body: setRecord({ id: 'new' }) })).toMatch(
      /seen its deal/,
    );
    expect((await moved.winSet(daily)).frame.outcome).toBe('won');
  });
});

it('bans a player, and lets them back', async () => {
  const database = await freshSqlite();
  const { guest, ada } = await withAda(database, realTime());
  const { id } = await ada.upload(setRecord());
  await host(database, 'ban', 'ada');
  expect(await ada.refusal('account')).toMatch(/^403 banned/);
  expect(await guest.rankedNames()).toEqual([]);
  expect(await guest.refusal('record', { params: { id } })).toMatch(/^404/);
  await host(database, 'unban', 'ada');
  expect(await ada.rankedNames()).toEqual(['Ada']);
});
