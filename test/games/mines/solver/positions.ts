import { expect } from 'vitest';
import { range } from '../../../../src/core/numbers.ts';
import { draw, seededRandom } from '../../../../src/core/random.ts';
import { type Cell, cellCount, neighboursOf } from '../../../../src/games/mines/grid.ts';
import type { Board } from '../../../../src/games/mines/levels.ts';
import { type Position, rowsOf, type Tiled, tiled } from '../../../../src/games/mines/position.ts';

export function drawn(mines: number, ...rows: string[]): Tiled {
  return tiled({ width: rows[0].length, height: rows.length, mines, rows });
}

export function inRows({ tiles, ...board }: Tiled): Position {
  return { ...board, rows: rowsOf(tiles, board.width) };
}

/** Random mines, on the cells that may hold one. */
export function scattered(board: Board, seed: string, mayHold = (_cell: Cell) => true) {
  return new Set(draw(range(cellCount(board)).filter(mayHold), board.mines, seededRandom(seed)));
}

/** What a player sees who has opened those of the chosen cells that are safe. */
export function seen(board: Board, mines: Set<Cell>, isChosen: (cell: Cell) => boolean): Tiled {
  const tiles = neighboursOf(board).map((around, cell) =>
    isChosen(cell) && !mines.has(cell) ? around.filter((other) => mines.has(other)).length : '.',
  );
  return { ...board, tiles: tiles.join('') };
}

export function flagged(position: Tiled, flags: Cell[]): Tiled {
  const tiles = [...position.tiles];
  for (const cell of flags) tiles[cell] = 'F';
  return { ...position, tiles: tiles.join('') };
}

export function cellsAt(chances: (number | null)[], wanted: number | null): Cell[] {
  return range(chances.length).filter((cell) => chances[cell] === wanted);
}

export function expectChances(actual: (number | null)[], expected: (number | null)[]) {
  expect(actual).toHaveLength(expected.length);
  expect(cellsAt(actual, null)).toEqual(cellsAt(expected, null));
  const errors = actual.map((chance, cell) => Math.abs((chance ?? 0) - (expected[cell] ?? 0)));
  expect(errors.reduce((worst, error) => Math.max(worst, error))).toBeLessThan(1e-9);
}
