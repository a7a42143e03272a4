import type { Cell } from '../grid.ts';
import { COST, charge } from '../solver/budget.ts';
import type { Knowledge } from '../solver/knowledge.ts';
import { sizeOf } from '../solver/masks.ts';

/** What a cell shows in a layout that has a mine in it. */
export const MINED = 9;

/** Every way to lay mines on some unknown cells. */
export interface Layouts {
  cells: Cell[];
  count: number;
  /** For each cell, what it shows in each layout: MINED, or how many of these mines touch it. */
  shows: Uint8Array[];
}

/** The most cells that are tried, dead ends included. */
const MOST_STEPS = 400_000;

/**
 * Lists the layouts of cells that are all that their numbers touch. `count` is how many there are,
 * and `mines` how many each has. Undefined if finding them is too much work.
 */
export function listLayouts(
  knowledge: Knowledge,
  cells: Cell[],
  mines: number,
  count: number,
): Layouts | undefined {
  const { geometry } = knowledge;
  const need = knowledge.need.slice();
  const room = Int8Array.from(knowledge.unknown, sizeOf);
  const neighbours = cells.map((cell) => geometry.cellsOf(cell, geometry.around[cell]));
  const clues = neighbours.map((around) => around.filter((other) => knowledge.isClue(other)));
  const shows = cells.map(() => new Uint8Array(count));
  const isMine = new Uint8Array(cells.length);
  let found = 0;
  let steps = 0;

  const lay = (index: number, minesLeft: number): void => {
    if (minesLeft < 0 || minesLeft > cells.length - index || steps++ > MOST_STEPS) return;
    if (index === cells.length) {
      for (let each = 0; each < cells.length; each++) {
        shows[each][found] = isMine[each] ? MINED : knowledge.need[cells[each]] - need[cells[each]];
      }
      found++;
      return;
    }
    let canBeMine = true;
    let canBeSafe = true;
    for (const clue of clues[index]) {
      canBeMine &&= need[clue] > 0;
      canBeSafe &&= need[clue] < room[clue];
      room[clue]--;
    }
    if (canBeSafe) lay(index + 1, minesLeft);
    if (canBeMine) {
      isMine[index] = 1;
      for (const other of neighbours[index]) need[other]--;
      lay(index + 1, minesLeft - 1);
      for (const other of neighbours[index]) need[other]++;
      isMine[index] = 0;
    }
    for (const clue of clues[index]) room[clue]++;
  };
  lay(0, mines);
  charge(need.length * COST.cell + (steps * 8 + found * cells.length) * COST.look);
  return found === count ? { cells, count, shows } : undefined;
}
