import { expect, test } from 'vitest';
import { range } from '../../../../src/core/numbers.ts';
import { type Cell, columnOf, distance, rowOf } from '../../../../src/games/mines/grid.ts';
import type { Tiled } from '../../../../src/games/mines/position.ts';
import { analyze } from '../../../../src/games/mines/solver/analyze.ts';
import { solve } from '../../../../src/games/mines/solver/odds.ts';
import { inRows, scattered, seen } from './positions.ts';

const BOARD = { width: 255, height: 255, mines: 13_000 };

const onLattice = (spacing: number) => (cell: Cell) =>
  columnOf(BOARD, cell) % spacing === 1 && rowOf(BOARD, cell) % spacing === 1;

/** Analyzes a position, and checks all that holds whether or not the count is exact. */
function checked(position: Tiled, mines: Set<Cell>) {
  const analysis = analyze(inRows(position));
  const chances = analysis.probabilities.filter((chance) => chance !== null);
  expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
  expect(analysis.safe.filter((cell) => mines.has(cell))).toEqual([]);
  expect(analysis.mines.filter((cell) => !mines.has(cell))).toEqual([]);
  const total = chances.reduce((sum, chance) => sum + chance);
  expect(Math.abs(total - position.mines)).toBeLessThan(analysis.exact ? 1e-5 : BOARD.mines / 50);
  expect(analysis.reason).toMatch(/safe/);
  return analysis;
}

test('with a few cells open, the largest board is exact', () => {
  const mines = scattered(BOARD, 'few');
  expect(checked(seen(BOARD, mines, onLattice(40)), mines).exact).toBe(true);
});

test('so is one in the middle of a game', () => {
  const start = 127 * 255 + 127;
  const mines = scattered(BOARD, 'played');
  const open = new Set(range(255 * 255).filter((at) => distance(BOARD, start, at) < 70));
  for (let round = 0; round < 15; round++) {
    for (const cell of solve(seen(BOARD, mines, (at) => open.has(at))).odds.safe) open.add(cell);
  }
  const position = seen(BOARD, mines, (cell) => open.has(cell));
  const { exact, safe, best } = checked(position, mines);
  expect(exact).toBe(true);
  expect(safe).toContain(best);
});

test('a full lattice is past the budget, says so, and claims no false proof', () => {
  const mines = scattered(BOARD, 'lattice', (cell) => !onLattice(2)(cell));
  const { exact, safe } = checked(seen(BOARD, mines, onLattice(2)), mines);
  expect(exact).toBe(false);
  expect(safe.length).toBeGreaterThan(0);
});

test('an estimated guess says "about"', () => {
  const tiles = range(255 * 255).map((cell) => (onLattice(2)(cell) ? '2' : '.'));
  const { exact, safe, reason } = analyze(inRows({ ...BOARD, tiles: tiles.join('') }));
  expect({ exact, safe }).toEqual({ exact: false, safe: [] });
  expect(reason).toMatch(/^No safe cell was found\..* about \d+%/);
});

test('a long chain on a nearly full board overflows nothing and proves nothing', () => {
  const rows = Array(255).fill('.'.repeat(255));
  rows[1] = `${'.4'.repeat(127)}.`;
  const { probabilities, exact, safe, mines } = analyze({ ...BOARD, mines: 60_000, rows });
  expect(exact).toBe(true);
  expect(probabilities.filter((chance) => chance === 0 || chance === 1)).toEqual([]);
  expect([...safe, ...mines]).toEqual([]);
});
