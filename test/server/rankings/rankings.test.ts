import { expect, it } from 'vitest';
import { DAY_MS } from '../../../src/protocol/days.ts';
import { describeOnEachEngine } from '../../support/databases.ts';
import { openLeaderboard, withAda } from '../../support/leaderboard.ts';
import { minesRecord, setRecord } from '../../support/records.ts';

/** A won puzzle has six moves, so its pace alone decides its score. */
const puzzle = (seed: string, msPerMove: number) => setRecord({ level: 'puzzle', seed, msPerMove });
const PUZZLE = { game: 'set', level: 'puzzle' };

describeOnEachEngine('rankings', (fresh) => {
  it('shares a rank between equal scores, across pages, and gives the own rank', async () => {
    const { clock, guest } = await openLeaderboard(await fresh());
    const players = [];
    for (const [name, pace] of Object.entries({ E: 900, C: 600, A: 500, B: 600, D: 600 })) {
      clock.now++;
      const player = await guest.join(name);
      await player.upload(puzzle(name, pace));
      players.push(player);
    }
    const pages = await Promise.all(
      [1, 2, 3, 4].map((page) => guest.ranking({ page, limit: 2 }, PUZZLE)),
    );
    const places = pages.map(({ entries }) => entries.map(({ rank, name }) => `${rank} ${name}`));
    expect(places).toEqual([['1 A', '2 C'], ['2 B', '2 D'], ['5 E'], []]);
    expect(pages.map(({ hasMore }) => hasMore)).toEqual([true, true, false, false]);
    expect(pages[0].own).toBeUndefined();
    expect((await players[0].ranking({ limit: 1 }, PUZZLE)).own).toMatchObject({
      rank: 5,
      name: 'E',
    });
  });

  it("lists each player's best, and ages it by the server's clock", async () => {
    const { clock, ada } = await withAda(await fresh());
    const scores = async (period: string) =>
      (await ada.ranking({ period }, PUZZLE)).entries.map(({ scoreMs }) => scoreMs);
    await ada.upload(puzzle('first', 550));
    const best = await ada.upload(puzzle('best', 500));
    clock.now += 10 * DAY_MS;
    const next = await ada.upload(puzzle('next', 600));
    await ada.upload(puzzle('worst', 700));

    clock.now += 20 * DAY_MS - 1;
    expect(await scores('30d')).toEqual([best.scoreMs]);
    clock.now += 1;
    expect(await scores('30d')).toEqual([next.scoreMs]);
    clock.now += 10 * DAY_MS;
    expect(await scores('30d')).toEqual([]);
    expect(await scores('all')).toEqual([best.scoreMs]);
  });

  it('keeps levels, deals and boards apart', async () => {
    const { ada } = await withAda(await fresh());
    await ada.upload(minesRecord({ level: 'easy', deal: 'opening' }));
    const easy = { game: 'mines', level: 'easy' };
    expect(await ada.rankedNames({ deal: 'opening' }, easy)).toEqual(['Ada']);
    expect(await ada.rankedNames({}, easy)).toEqual([]);
    expect(await ada.rankedNames({ deal: 'opening', board: 'refereed' }, easy)).toEqual([]);
    expect(await ada.rankedNames({ deal: 'opening' }, { ...easy, level: 'beginner' })).toEqual([]);
    expect(await ada.refusal('ranking', { params: { ...easy, level: 'tiny' } })).toMatch(
      /^400 .*only on/,
    );
  });
});

describeOnEachEngine('the list of rankings', (fresh) => {
  it("has those with entries, and no daily but today's", async () => {
    const { clock, guest, ada } = await withAda(await fresh());
    await ada.upload(setRecord());
    await ada.winSet(await ada.start({ game: 'set', daily: true }));
    const boards = async () => (await guest.ask('rankings')).rankings.map(({ board }) => board);
    expect(await boards()).toEqual(['offline', 'daily']);
    clock.now += 24 * 3_600_000;
    expect(await boards()).toEqual(['offline']);
  });
});
