import { range } from '../../../core/numbers.ts';
import { type Cell, neighboursOf } from '../grid.ts';
import type { Tiled } from '../position.ts';
import { isOpen, TILE } from '../types.ts';

export function cellsShowing({ tiles }: Tiled, matches: (tile: string) => boolean): Cell[] {
  return range(tiles.length).filter((cell) => matches(tiles[cell]));
}

/** A cell's neighbours that show one tile. */
export function around(position: Tiled, cell: Cell, tile: string): Cell[] {
  return neighboursOf(position)[cell].filter((other) => position.tiles[other] === tile);
}

/** A cell's neighbours that are not open, whether flagged or not. */
export function shutAround(position: Tiled, cell: Cell): Cell[] {
  return neighboursOf(position)[cell].filter((other) => !isOpen(position.tiles[other]));
}

export function numbersAround(position: Tiled, cell: Cell): Cell[] {
  return neighboursOf(position)[cell].filter((other) => isOpen(position.tiles[other]));
}

/** The numbers that touch just as many covered cells as they show. */
export function fullNumbers(position: Tiled): Cell[] {
  return cellsShowing(position, (tile) => isOpen(tile) && tile !== '0').filter(
    (cell) => shutAround(position, cell).length === Number(position.tiles[cell]),
  );
}

/** The position with flags on these cells, and with no other mark. */
export function withFlags(position: Tiled, flags: Cell[]): Tiled {
  const tiles = [...position.tiles].map((tile) => (isOpen(tile) ? tile : TILE.covered));
  for (const cell of flags) tiles[cell] = TILE.flag;
  return { ...position, tiles: tiles.join('') };
}
