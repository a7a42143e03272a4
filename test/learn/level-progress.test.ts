import { expect, test, vi } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import type { GameRecord } from '../../src/core/record.ts';
import { breakdownOf } from '../../src/games/mines/progress/breakdown.ts';
import { judgeMoves } from '../../src/games/mines/review/verdicts.ts';
import type { MinesRecord } from '../../src/games/mines/types.ts';
import { summarize } from '../../src/games/summary.ts';
import { loadStatistics, statisticsJson } from '../../src/history/statistics.ts';
import { unsearchedGames } from '../../src/learn/find-drills.ts';
import { LevelProgress } from '../../src/learn/level-progress.ts';
import { Player } from '../../src/session/player.ts';
import { MemoryHistory } from '../support/memory-history.ts';
import { minesRecord, setRecord } from '../support/records.ts';
import { foreignRecord } from '../support/replays.ts';

async function progressOf(records: GameRecord[], ownNames: string[] = []) {
  const history = new MemoryHistory();
  const games = records.map(summarize);
  await history.add(games);
  await history.setOwnNames(ownNames);
  const load = () => LevelProgress.load(new Player(history), games[0].summary);
  const progress = await load();
  while (progress.unanalysed > 0) await progress.analyseNext();
  return { progress, history, load };
}

/** The same game, with a pause before each safe move that needed a technique. */
function pausingAt(record: MinesRecord, technique: string, pauseMs: number): MinesRecord {
  const moves = judgeMoves(record).filter(
    (move) => move.verdict === 'safe' && move.technique === technique,
  );
  const delayBy = (step: number) => moves.filter((move) => move.step <= step).length * pauseMs;
  const log = record.log.map((action, step) => ({ ...action, atMs: action.atMs + delayBy(step) }));
  return { ...record, log, elapsedMs: record.elapsedMs + delayBy(log.length) };
}

const evenGames = range(12).map((seed) => minesRecord({ level: 'intermediate', seed: `${seed}` }));

test('a technique that the player pauses at leads the advice, with its moments and its drill', async () => {
  const games = evenGames.map((game) => pausingAt(game, '1-1', 4000));
  const { progress } = await progressOf(games);
  const [first] = progress.advice;
  const count = progress.techniques.find(({ technique }) => technique === '1-1')?.count ?? 0;
  expect(first).toMatchObject({ cause: '1-1', drill: '1-1' });
  expect(first.savesMs / ((count * 4000) / games.length)).toBeCloseTo(1, 1);
  expect(first.examples).toHaveLength(3);
  for (const { id, step } of first.examples) {
    const log = games.find((game) => game.id === id)?.log ?? [];
    expect(log[step].atMs - log[step - 1].atMs).toBe(4500);
  }
});

test('nothing is advised of an even pace, or of too few games', async () => {
  const slowCauses = async (games: GameRecord[]) =>
    (await progressOf(games)).progress.advice.map(({ cause }) => cause);
  expect(await slowCauses(evenGames)).not.toContain('1-1');
  expect(
    await slowCauses(evenGames.slice(0, 4).map((game) => pausingAt(game, '1-1', 4000))),
  ).toEqual([]);
});

test('each game is analysed once', async () => {
  const { history, load } = await progressOf(evenGames.slice(0, 2));
  const record = vi.spyOn(history, 'record');
  const again = await load();
  await again.recall();
  expect(again).toMatchObject({ analysed: 2, unanalysed: 0 });
  expect(record).not.toHaveBeenCalled();
});

test('moving and thinking add up to the game, and a flag that no chord uses is needless', () => {
  const game = minesRecord();
  const [first, ...rest] = game.log;
  const flag = { type: 'flag', cell: game.deal?.mines[0] ?? 0, atMs: 200 } as const;
  const { sums, worst } = breakdownOf({
    ...game,
    log: [first, flag, ...rest],
    input: { wasted: { chord: 3 } },
  });
  expect(Math.abs(sums.movingMs + sums.thinkingMs - game.elapsedMs)).toBeLessThanOrEqual(1);
  expect(sums).toMatchObject({
    wins: 1,
    needlessFlag: 1,
    wasted: 3,
    winClicks: game.log.length + 4,
  });
  expect(worst.needlessFlag.step).toBe(1);
});

test('wasted clicks point at their moment where the record has it, and else at the whole game', () => {
  const game = minesRecord();
  const { atMs } = game.log[2];
  const worstOf = (wastedAtMs?: number[]) =>
    breakdownOf({ ...game, input: { wasted: { open: 3 }, wastedAtMs } }).worst.wasted;
  expect(worstOf([1, atMs + 1, atMs + 2]).step).toBe(3);
  expect(worstOf().step).toBeUndefined();
});

test('every loss is put down to one cause', () => {
  for (const seed of range(10)) {
    const { sums } = breakdownOf(minesRecord({ seed: `${seed}`, outcome: 'lost' }));
    expect(Object.keys(sums).filter((name) => name.startsWith('lostTo'))).toHaveLength(1);
  }
});

test("Set's times are told by kind, and its wrong picks are priced at their penalty", async () => {
  const games = range(5).map((seed) => setRecord({ seed: `${seed}`, wrongSets: 2 }));
  const { progress } = await progressOf(games);
  expect(progress.techniques.map(({ technique }) => technique)).toContain('three-differ');
  expect(progress.advice[0]).toMatchObject({
    cause: 'wrong',
    savesMs: 2 * games[0].options.penaltyMs,
  });
});

test('months, bests and the spread are of own wins, and a game with no date is in no month', async () => {
  const at = (startedAt: string, msPerMove: number, name = 'Ann') =>
    foreignRecord(name, { seed: 'same', startedAt, msPerMove });
  const games = [
    at('2021-12-15T12:00:00.000Z', 300),
    at('2022-01-10T12:00:00.000Z', 400),
    at('2022-01-20T12:00:00.000Z', 200),
    at('1970-01-01T00:00:00.000Z', 900),
    at('2022-01-21T12:00:00.000Z', 10, 'Bob'),
  ];
  const [a, b, c, undated] = games.map(({ elapsedMs }) => elapsedMs);
  const { overTime } = (await progressOf(games, ['Ann'])).progress;
  expect(overTime).toMatchObject({ games: 4, bestMs: c, winRate: null, leavesOutImports: true });
  expect(overTime.months).toMatchObject([
    { name: '2021-12', games: 1, bestMs: a },
    { name: '2022-01', games: 2, bestMs: c, medianMs: (b + c) / 2 },
  ]);
  expect(overTime.bests.map(({ scoreMs }) => scoreMs)).toEqual([undated, a, c]);
  expect(overTime.styles).toMatchObject([{ games: 0 }, { name: 'No flags', games: 4 }]);
  for (const { fromMs, toMs, wins } of overTime.spread)
    expect([a, b, c, undated].filter((ms) => ms >= fromMs && ms < toMs)).toHaveLength(wins);
});

test('imported games join the win rate only once they include a loss', async () => {
  const here = minesRecord({ deal: 'safe', outcome: 'lost' });
  const statisticsWith = async (...games: GameRecord[]) =>
    (await loadStatistics((await progressOf([here, ...games], ['Ann'])).history)).map(
      statisticsJson,
    );
  const win = foreignRecord('Ann');
  expect(await statisticsWith(win)).toMatchObject([
    { played: 2, won: 1, winRate: 0, bestStreak: 0, bestMs: win.elapsedMs },
  ]);
  expect(await statisticsWith(win, foreignRecord('Ann', { outcome: 'lost' }))).toMatchObject([
    { winRate: 1 / 3 },
  ]);
});

test("drills are sought in the player's own imported games alone", async () => {
  const games = [foreignRecord('Ann'), foreignRecord('Bob')];
  const { history } = await progressOf(games, ['Ann']);
  const ids: string[] = [];
  for await (const id of unsearchedGames(history)) ids.push(id);
  expect(ids).toEqual([games[0].id]);
});

test('a screen that has stopped the analysis is told no more', async () => {
  const { load } = await progressOf(evenGames.slice(0, 1));
  const progress = await load();
  const tell = vi.fn();
  progress.analyseInBackground(tell, expect.unreachable)();
  await vi.waitUntil(() => progress.hasRecalled);
  expect(tell).not.toHaveBeenCalled();
});
