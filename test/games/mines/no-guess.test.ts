import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { dealMines } from '../../../src/games/mines/dealer.ts';
import { type Cell, cellCount, centreOf, neighboursOf } from '../../../src/games/mines/grid.ts';
import { Mines } from '../../../src/games/mines/layout.ts';
import { type Board, MINES_LEVEL_IDS, MINES_LEVELS } from '../../../src/games/mines/levels.ts';
import { rowsOf } from '../../../src/games/mines/position.ts';
import { analyze } from '../../../src/games/mines/solver/analyze.ts';
import { CASES, LIMITS, randomnessOf } from './randomness.ts';

/** Opens only cells that the exact solver proves safe, and says whether that wins. */
function clearsByProof(board: Board, mines: readonly Cell[], first: Cell): boolean {
  const numbers = Mines.at(board, mines).numbers();
  const tiles = range(cellCount(board)).map(() => '.');
  for (let safe = [first]; safe.length > 0; ) {
    if (safe.some((cell) => mines.includes(cell))) throw new Error('A mine was called safe');
    for (const cell of safe) tiles[cell] = `${numbers[cell]}`;
    safe = analyze({ ...board, rows: rowsOf(tiles.join(''), board.width) }).safe;
  }
  return tiles.filter((tile) => tile === '.').length === board.mines;
}

function expectClearedFromVariedStarts(board: Board) {
  const random = seededRandom('cleared');
  const last = cellCount(board) - 1;
  const anywhere = range(12).map(() => random.below(last));
  for (const first of [0, 1, board.width - 1, centreOf(board), last, ...anywhere]) {
    const { kind, mines } = dealMines(board, 'no-guess', first, random);
    expect(kind).toBe('no-guess');
    expect(clearsByProof(board, mines, first), `from cell ${first}`).toBe(true);
  }
}

describe.each(MINES_LEVEL_IDS)('%s', (level) => {
  const board = MINES_LEVELS[level];

  test('is cleared without a guess', () => expectClearedFromVariedStarts(board));

  test('is dealt from every first cell, with an opening and all its mines', () => {
    const random = seededRandom(level);
    for (const first of range(cellCount(board))) {
      const { kind, mines } = dealMines(board, 'no-guess', first, random);
      const opening = [first, ...neighboursOf(board)[first]];
      expect({ first, kind }).toEqual({ first, kind: 'no-guess' });
      expect(new Set(mines).size).toBe(board.mines);
      expect(mines.filter((mine) => opening.includes(mine))).toEqual([]);
    }
  });
});

test.each([
  { width: 40, height: 4, mines: 30 },
  { width: 7, height: 31, mines: 50 },
])('a custom $width×$height is cleared without a guess', expectClearedFromVariedStarts);

test('a Hard board that is merely random needs a guess', () => {
  const { mines } = dealMines(MINES_LEVELS.hard, 'opening', 0, seededRandom('random'));
  expect(clearsByProof(MINES_LEVELS.hard, mines, 0)).toBe(false);
});

test.each(CASES)('$level from $start looks random', ({ level, start }) => {
  const { extraPairs, bbbvKept, densityGap } = randomnessOf(level, start, 200);
  expect(extraPairs).toBeLessThanOrEqual(LIMITS.extraPairs);
  expect(bbbvKept).toBeGreaterThanOrEqual(LIMITS.bbbvKept);
  expect(Math.abs(densityGap)).toBeLessThanOrEqual(LIMITS.densityGap);
});

test.each([
  [700, 'opening'],
  [899, 'safe'],
])('30×30 with %i mines falls back to the %s deal', (mines, kind) => {
  const deal = dealMines({ width: 30, height: 30, mines }, 'no-guess', 0, seededRandom('dense'));
  expect(deal.kind).toBe(kind);
  expect(deal.mines).toHaveLength(mines);
  expect(deal.mines).not.toContain(0);
});
