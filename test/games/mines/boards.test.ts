import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { parse } from '../../../src/core/schema.ts';
import { dealMines, MINES_LEVELS, Mines } from '../../../src/games/mines/index.ts';
import { boardProblem, DEAL_KINDS, levelOf } from '../../../src/games/mines/levels.ts';
import { minesSchema } from '../../../src/games/mines/schema.ts';
import { drawnBoard } from '../../support/boards.ts';

describe('Mines', () => {
  test('sets, gets, lists and iterates in reading order', () => {
    const layout = new Mines(3, 2);
    for (const cell of [5, 0, 2]) layout.set(cell, true);
    layout.set(2, false);
    expect([layout.get(0), layout.get(2)]).toEqual([true, false]);
    expect([...layout]).toEqual([true, false, false, false, false, true]);
    expect(layout.minePositions()).toEqual([0, 5]);
    expect([...layout.numbers()]).toEqual([0, 2, 1, 1, 2, 0]);
  });

  test.each([-1, 6, 1.5, Number.NaN])('refuses cell %d', (cell) => {
    expect(() => new Mines(3, 2).get(cell)).toThrow(RangeError);
    expect(() => new Mines(3, 2).set(cell, true)).toThrow(RangeError);
  });

  test.each([0, -1, 2.5])('refuses a side of %d', (side) => {
    expect(() => new Mines(3, side)).toThrow(RangeError);
  });
});

test.each([
  [9, 9, 10, 'easy'],
  [16, 16, 61, 'medium'],
  [24, 24, 207, 'hard'],
  [8, 8, 10, 'beginner'],
  [16, 16, 40, 'intermediate'],
  [30, 16, 99, 'expert'],
  [4, 3, 3, 'tiny'],
  [5, 4, 5, 'small'],
  [255, 255, 65_024, '255x255x65024'],
])('%ix%i with %i mines is the level %s', (width, height, mines, level) => {
  expect(levelOf({ width, height, mines })).toBe(level);
  expect(boardProblem({ width, height, mines })).toBeUndefined();
});

test.each([
  [256, 9, 10, '1 to 255'],
  [9, 0, 10, '1 to 255'],
  [9, 9, 0, 'at least 1 mine'],
  [3, 3, 9, 'at most 8 mines'],
])('%ix%i with %i mines is refused: %s', (width, height, mines, reason) => {
  expect(boardProblem({ width, height, mines })).toContain(reason);
});

describe('a deal', () => {
  test.each(DEAL_KINDS)(
    '%s spares the first cell, and its neighbours if an opening is due',
    (kind) => {
      const side = fc.integer({ min: 2, max: 9 });
      const property = fc.property(side, side, fc.nat(), fc.nat(), (width, height, count, spot) => {
        const cells = width * height;
        const board = { width, height, mines: 1 + (count % (cells - 1)) };
        const first = spot % cells;
        const block = range(cells).filter((cell) => {
          const rows = Math.floor(cell / width) - Math.floor(first / width);
          return Math.abs(rows) <= 1 && Math.abs((cell % width) - (first % width)) <= 1;
        });
        const deal = dealMines(board, kind, first, seededRandom(`${count}`));
        expect(Mines.at(board, deal.mines).minePositions()).toHaveLength(board.mines);
        const allowed = kind === 'no-guess' ? [kind, 'opening'] : [kind];
        expect(board.mines + block.length <= cells ? allowed : ['safe']).toContain(deal.kind);
        for (const cell of deal.kind === 'safe' ? [first] : block)
          expect(deal.mines).not.toContain(cell);
      });
      // A board too crowded to be no-guess spends the dealer's whole budget, so those runs are few.
      fc.assert(property, { seed: 1, numRuns: kind === 'no-guess' ? 10 : 250 });
    },
  );

  test('is as likely to mine one free cell as another', () => {
    const deals = 4000;
    const counts = range(12).fill(0);
    for (const seed of range(deals)) {
      for (const cell of dealMines(MINES_LEVELS.tiny, 'safe', 0, seededRandom(`${seed}`)).mines)
        counts[cell]++;
    }
    const chance = 3 / 11;
    const standardError = Math.sqrt((chance * (1 - chance)) / deals);
    for (const count of counts.slice(1))
      expect(Math.abs(count / deals - chance)).toBeLessThan(4 * standardError);
  });

  test.each([
    [[0, 0], 'two mines share a cell'],
    [[0], 'the deal does not fit the board'],
    [[0, 3], 'the deal does not fit the board'],
  ])('of %j is refused in a record: %s', (mines, reason) => {
    const { options } = drawnBoard('*.*');
    expect(() => parse(minesSchema, { options, deal: { kind: 'safe', mines }, log: [] })).toThrow(
      reason,
    );
  });
});
