import { expect, test } from 'vitest';
import { Match } from '../../../src/core/match.ts';
import { MINES_LEVELS } from '../../../src/games/mines/levels.ts';
import { shownBbbvOf } from '../../../src/games/mines/measures.ts';
import { reviewMines } from '../../../src/games/mines/review/review.ts';
import { speedMeasuresOf } from '../../../src/games/mines/review/speed.ts';
import { minesRules } from '../../../src/games/mines/rules.ts';
import { drawnBoard } from '../../support/boards.ts';
import { HEADER } from '../../support/records.ts';

function played(row: string, cells: number[], stepMs = 1000) {
  const match = new Match(minesRules, { ...HEADER, ...drawnBoard(row) });
  for (const [index, cell] of cells.entries())
    match.step({ type: 'open', cell, atMs: index * stepMs });
  return match;
}

test('a loss has its pace, its path and the time that it would have taken', () => {
  const path = [
    [0, 0, 0],
    [500, 48, 64],
    [900, 48, 80],
  ];
  const record = { ...played('.*.*.*.', [0, 2, 3]).record(), input: { wasted: {}, path } };
  expect(reviewMines(record).data).toMatchObject({
    ioe: 2 / 3,
    rqp: 2,
    stnb: null,
    path: 6,
    estimatedTimeMs: 4000,
    pace: [
      { atMs: 1000, solvedBbbv: 2, bbbvPerSecond: 2 },
      { atMs: 2000, solvedBbbv: 2, bbbvPerSecond: 0 },
    ],
  });
});

test.each([
  ['beginner', 36],
  ['intermediate', 162],
  ['expert', 435],
])('STNB on %s has the factor %d', (level, factor) => {
  const game = { bbbv: 16, solved: 4, clicks: 4, timeMs: 10_000, won: false };
  const { stnb } = speedMeasuresOf({ options: MINES_LEVELS[level] }, game);
  expect(stnb).toBeCloseTo((factor * 2) / 50.1187);
});

test.each([
  ['a win in no time', played('.*.', [0, 2], 0)],
  ['a loss at the first click', played('.*.', [1])],
])('%s divides by nothing', (_, match) => {
  const { data, figures, pace } = reviewMines(match.record());
  expect(data).toMatchObject({
    rqp: null,
    stnb: null,
    path: null,
    estimatedTimeMs: null,
    pace: [],
  });
  expect(JSON.stringify(figures)).not.toMatch(/NaN|Infinity/);
  expect(pace).toBeUndefined();
});

test('the live count does not tell whether a blank lies beside a number', () => {
  const shown = (row: string, cells: number[]) => shownBbbvOf(played(row, cells).frame().view);
  expect(shown('.*...*.', [2])).toBe(1);
  expect(shown('.*..*..', [2])).toBe(1);
  expect(shown('.*...*.', [2, 3])).toBe(1);
  expect(shown('.*..*..', [2, 3])).toBe(2);
});
