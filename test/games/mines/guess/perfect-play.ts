import { range } from '../../../../src/core/numbers.ts';
import { neighboursOf } from '../../../../src/games/mines/grid.ts';
import type { Tiled } from '../../../../src/games/mines/position.ts';
import { isOpen } from '../../../../src/games/mines/types.ts';

const numberIn = (position: Tiled, mines: number[], cell: number) =>
  neighboursOf(position)[cell].filter((other) => mines.includes(other)).length;

const coveredIn = ({ tiles }: Tiled) => range(tiles.length).filter((cell) => !isOpen(tiles[cell]));

/** Every layout that fits, as its mines in order. */
export function layoutsOf(position: Tiled): number[][] {
  return subsets(coveredIn(position), position.mines).filter((mines) =>
    [...position.tiles].every(
      (tile, cell) => !isOpen(tile) || `${numberIn(position, mines, cell)}` === tile,
    ),
  );
}

/** For each covered cell, how many layouts are won by opening it and playing perfectly after. */
export function winsByCell(position: Tiled): Map<number, number> {
  const covered = coveredIn(position);
  const layouts = layoutsOf(position);
  const known = new Map<string, number>();
  function winsAfter(cell: number, possible: number[][], left: number[]): number {
    const survivors = possible.filter((mines) => !mines.includes(cell));
    const groups = range(9).map((number) =>
      survivors.filter((mines) => numberIn(position, mines, cell) === number),
    );
    const rest = left.filter((other) => other !== cell);
    return groups.reduce((total, group) => total + wins(group, rest), 0);
  }
  function wins(possible: number[][], left: number[]): number {
    if (possible.length <= 1) return possible.length;
    const key = `${possible.join(' ')} | ${left}`;
    if (!known.has(key))
      known.set(key, Math.max(...left.map((cell) => winsAfter(cell, possible, left))));
    return known.get(key);
  }
  return new Map(covered.map((cell) => [cell, winsAfter(cell, layouts, covered)]));
}

function subsets(items: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}
