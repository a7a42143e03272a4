import { range } from '../../../../src/core/numbers.ts';
import { type Cell, neighboursOf } from '../../../../src/games/mines/grid.ts';
import type { Tiled } from '../../../../src/games/mines/position.ts';
import { isOpen } from '../../../../src/games/mines/types.ts';

export const openCells = ({ tiles }: Tiled) =>
  range(tiles.length).filter((cell) => isOpen(tiles[cell]));

export const coveredCells = ({ tiles }: Tiled) =>
  range(tiles.length).filter((cell) => !isOpen(tiles[cell]));

/** Every set of mines among the cells that satisfies the clues, given mines known elsewhere. */
export function layoutsOf(position: Tiled, clues: Cell[], cells: Cell[], known: Cell[] = []) {
  const neighbours = neighboursOf(position);
  const layouts: Cell[][] = [];

  function extend(mines: Cell[], undecided: Cell[]) {
    const canHold = clues.every((clue) => {
      const around = (group: Cell[]) => neighbours[clue].filter((cell) => group.includes(cell));
      const missing = Number(position.tiles[clue]) - around(mines).length;
      return missing >= 0 && missing <= around(undecided).length;
    });
    if (!canHold) return;
    if (undecided.length === 0) return void layouts.push(mines);
    const [next, ...rest] = undecided;
    extend(mines, rest);
    extend([...mines, next], rest);
  }

  extend(known, cells);
  return layouts;
}

/** Each cell's chance of a mine, by listing the layouts. Undefined if there are none. */
export function bruteForce(position: Tiled) {
  const layouts = layoutsOf(position, openCells(position), coveredCells(position)).filter(
    (layout) => layout.length === position.mines,
  );
  if (layouts.length === 0) return undefined;
  return [...position.tiles].map((tile, cell) =>
    isOpen(tile) ? null : layouts.filter((layout) => layout.includes(cell)).length / layouts.length,
  );
}
