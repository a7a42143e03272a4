import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { averagesOf } from '../../src/core/numbers.ts';
import { type Summary, summarize } from '../../src/games/summary.ts';
import type { History } from '../../src/history/history.ts';
import { bestBesides } from '../../src/history/history.ts';
import { loadStatistics, sparkline, statisticsJson } from '../../src/history/statistics.ts';
import { MemoryHistory } from '../support/memory-history.ts';
import { minesRecord, setRecord } from '../support/records.ts';
import { onDay, openHistory, THREE_PUZZLES } from './histories.ts';

const figuresOf = async (history: History) => (await loadStatistics(history)).map(statisticsJson);

function minesGame(day: number, timeMs: number, changes: Partial<Summary>) {
  const { record, summary } = summarize(minesRecord({ startedAt: onDay(day) }));
  return { record, summary: { ...summary, timeMs, scoreMs: timeMs, ...changes } };
}

describe.each([
  ['in memory', () => new MemoryHistory()],
  ['in SQLite', () => openHistory().history],
])('statistics %s', (_, open) => {
  test('Minesweeper counts every game, and times only the ranked wins', async () => {
    const history = open();
    const measures = (bbbv: number, clicks: number) => ({ bbbv, solved: bbbv, clicks });
    await history.add([
      minesGame(6, 40_000, { measures: measures(30, 40) }),
      minesGame(1, 10_000, { measures: measures(10, 20) }),
      minesGame(2, 20_000, { measures: measures(30, 40) }),
      minesGame(3, 1000, { origin: 'seeded', ranked: false }),
      minesGame(4, 500, { outcome: 'lost', ranked: false }),
      minesGame(5, 700, { outcome: 'abandoned', ranked: false }),
    ]);
    expect(await figuresOf(history)).toEqual([
      {
        game: 'mines',
        level: 'easy',
        deal: 'opening',
        played: 6,
        won: 4,
        winRate: 4 / 6,
        streak: 1,
        bestStreak: 3,
        bestMs: 10_000,
        meanMs: 23_333,
        medianMs: 20_000,
        meanBbbv: 70 / 3,
        bbbvPerSecond: 1,
        efficiency: 0.7,
      },
    ]);
    const [{ recent }] = await loadStatistics(history);
    expect(sparkline(recent, '01234')).toBe('12oxx4');
  });

  test('Set uses adjusted times, and times each set', async () => {
    const history = open();
    await history.add(THREE_PUZZLES.map(summarize));
    // The 18 sets took 1 s six times, 2 s six times, 3 s five times and 9 s once.
    expect(await figuresOf(history)).toMatchObject([
      {
        bestMs: 6000,
        meanMs: 16_000,
        medianMs: 12_000,
        meanSetMs: 2333,
        medianSetMs: 2000,
        accuracy: 0.9,
      },
    ]);
  });

  test('times are null without a ranked win, and nothing divides by 0 ms', async () => {
    const history = open();
    await history.add([minesGame(1, 0, {}), summarize(setRecord({ origin: 'seeded' }))]);
    expect(await figuresOf(history)).toMatchObject([
      { bestMs: 0, meanMs: 0, medianMs: 0, bbbvPerSecond: null },
      { won: 1, bestMs: null, meanMs: null, medianMs: null, meanSetMs: null, medianSetMs: null },
    ]);
  });

  test('each level, deal and house rule has its own best time', async () => {
    const history = open();
    const houseRules = [{}, { hints: 4 }, { penaltyMs: 0 }, { limitMs: 9000 }, { autoDeal: true }];
    const games = [
      minesRecord(),
      minesRecord({ deal: 'safe' }),
      minesRecord({ level: 'medium' }),
      ...houseRules.map((rules, index) =>
        setRecord({ level: 'easy', houseRules: rules, msPerMove: 900 - index }),
      ),
    ].map(summarize);
    await history.add(games);
    expect(await figuresOf(history)).toHaveLength(8);
    for (const { summary } of games)
      expect(await bestBesides(history, { ...summary, id: 'new' })).toBe(summary.scoreMs);
  });

  test('chording and question marks keep no games apart', async () => {
    const history = open();
    const other = minesRecord({ id: 'other' });
    const options = { ...other.options, leftChord: false, questionMarks: true };
    await history.add([minesRecord(), { ...other, options }].map(summarize));
    expect(await figuresOf(history)).toMatchObject([{ played: 2 }]);
  });
});

test.each(['{"sets', '[1,', 'null', '', '{},{}'])(
  'a summary spoiled to %j hides no other',
  async (spoiled) => {
    const { file, history } = openHistory();
    await history.add(THREE_PUZZLES.map(summarize));
    const sql = 'update summaries set measures = ?, splitsMs = ? where id = ?';
    await file.use((database) => database.run(sql, spoiled, spoiled, THREE_PUZZLES[2].id));
    expect(await figuresOf(history)).toMatchObject([{ played: 3, meanSetMs: 2333, accuracy: 0.9 }]);
  },
);

test('the median agrees with sorting', () => {
  const lists = fc.array(fc.oneof(fc.nat(5), fc.nat()), { minLength: 1, maxLength: 200 });
  const agrees = fc.property(lists, (values) => {
    const sorted = values.toSorted((a, b) => a - b);
    const middle = (sorted.length - 1) / 2;
    expect(averagesOf(values).median).toBe(
      Math.round((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2),
    );
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
});
