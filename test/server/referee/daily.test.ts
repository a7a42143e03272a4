import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import type { GameRecord } from '../../../src/core/record.ts';
import { minesDefinition } from '../../../src/games/mines/definition.ts';
import type { Device } from '../../support/api.ts';
import { describeOnEachEngine } from '../../support/databases.ts';
import { withAda } from '../../support/leaderboard.ts';

const SET = { game: 'set', daily: true };
const MINES = { game: 'mines', daily: true };
const START = { type: 'open', cell: minesDefinition.dailyOptions.start };

const dailyRanking = (device: Device, query = {}) =>
  device.ranking({ board: 'daily', ...query }, { game: 'set', level: 'puzzle' });

describeOnEachEngine('the daily', (fresh) => {
  it('deals everyone the same on any server, until the UTC day ends', async () => {
    const { clock, ada, another } = await withAda(await fresh());
    const bo = await (await another()).guest.join('Bo');
    async function deals(device: Device) {
      const mines = await device.play(await device.start(MINES), START, { type: 'resign' });
      const set = await device.play(await device.start(SET), { type: 'resign' });
      return [mines, set].map(({ record }) => (record as GameRecord).deal);
    }
    const today = await deals(ada);
    expect(today[0]).toMatchObject({ kind: 'no-guess' });
    clock.now = Date.parse('2030-03-01T23:59:59.999Z');
    expect(await deals(bo)).toEqual(today);
    clock.now += 1;
    for (const deal of await deals(bo)) expect(today).not.toContainEqual(deal);
  });

  it('opens the board only at its marked start', async () => {
    const { ada } = await withAda(await fresh());
    const { frame, refusals } = await ada.play(await ada.start(MINES), { type: 'open', cell: 0 });
    expect(refusals[0]).not.toBeNull();
    expect(frame).toMatchObject({ step: 0, view: { tiles: '.'.repeat(256) } });
  });

  it('ranks the first try alone, and takes it up again while it is open', async () => {
    const { clock, guest, ada } = await withAda(await fresh());
    const first = await ada.start(SET);
    clock.now += 9000;
    expect((await ada.start(SET)).id).toBe(first.id);
    await ada.winSet(first);
    await ada.winSet(await ada.start(SET));
    const bo = await guest.join('Bo');
    await bo.play(await bo.start(SET), { type: 'resign' });
    await bo.winSet(await bo.start(SET));
    expect((await dailyRanking(guest)).entries).toMatchObject([{ name: 'Ada', scoreMs: 9000 }]);
  });

  it('spends no try on a board that was never shown', async () => {
    const { ada } = await withAda(await fresh());
    const unseen = await ada.play(await ada.start(MINES), { type: 'resign' });
    expect(unseen.record).not.toHaveProperty('deal');
    const origins = [];
    for (const _ of range(2)) {
      const { record } = await ada.play(await ada.start(MINES), START, { type: 'resign' });
      origins.push((record as GameRecord).origin);
    }
    expect(origins).toEqual(['refereed', 'retried']);
  });

  it('withholds replays until the day ends, and ranks no win after that', async () => {
    const { clock, guest, ada } = await withAda(await fresh());
    await ada.winSet(await ada.start(SET));
    const bo = await guest.join('Bo');
    const late = await bo.start(SET);
    const params = { id: `${(await dailyRanking(ada)).own?.id}` };
    expect(await guest.refusal('record', { params })).toMatch(/^403 withheld/);

    clock.now = Date.parse('2030-03-02');
    await bo.winSet(late);
    expect(await guest.ask('record', { params })).toHaveProperty('deal');
    expect((await dailyRanking(guest)).entries).toEqual([]);
    expect((await dailyRanking(guest, { day: '2030-03-01' })).entries).toMatchObject([
      { name: 'Ada' },
    ]);
  });
});
