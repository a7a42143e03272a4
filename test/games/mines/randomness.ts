import { range } from '../../../src/core/numbers.ts';
import { type Random, seededRandom } from '../../../src/core/random.ts';
import { dealMines } from '../../../src/games/mines/dealer.ts';
import {
  type Cell,
  cellCount,
  centreOf,
  columnOf,
  neighboursOf,
  rowOf,
} from '../../../src/games/mines/grid.ts';
import { Mines } from '../../../src/games/mines/layout.ts';
import {
  type Board,
  type DealKind,
  MINES_LEVELS,
  type MinesLevel,
} from '../../../src/games/mines/levels.ts';
import { bbbvOf, structureOf } from '../../../src/games/mines/measures.ts';

/** In percent, or points of it. The benchmark holds more boards to the same limits. */
export const LIMITS = { extraPairs: 3, bbbvKept: 90, densityGap: 4 };

const STARTS = {
  centre: centreOf,
  corner: () => 0,
  anywhere: (board: Board, random: Random) => random.below(cellCount(board)),
};
type Start = keyof typeof STARTS;

export const CASES = (['medium', 'hard', 'expert'] as const).flatMap((level) =>
  (Object.keys(STARTS) as Start[]).map((start) => ({ level, start })),
);

/** How no-guess boards differ from random ones with the same openings. */
export function randomnessOf(level: MinesLevel, start: Start, boards: number) {
  const board = MINES_LEVELS[level];
  const random = seededRandom(`${level} ${start}`);
  const firsts = range(boards).map(() => STARTS[start](board, random));

  function totalsOf(kind: DealKind) {
    const totals = { pairs: 0, bbbv: 0, gap: 0 };
    for (const first of firsts) {
      const { mines } = dealMines(board, kind, first, random);
      const layout = Mines.at(board, mines);
      const numbers = layout.numbers();
      for (const mine of mines) totals.pairs += numbers[mine] / 2;
      totals.bbbv += bbbvOf(structureOf(layout));
      totals.gap += densityGap(layout, first);
    }
    return totals;
  }

  const mended = totalsOf('no-guess');
  const plain = totalsOf('opening');
  return {
    extraPairs: 100 * (mended.pairs / plain.pairs - 1),
    bbbvKept: (100 * mended.bbbv) / plain.bbbv,
    densityGap: (100 * mended.gap) / boards,
  };
}

/** The farthest quarter's density less the nearest's, among the cells that may hold a mine. */
function densityGap(layout: Mines, first: Cell): number {
  const opening = [first, ...neighboursOf(layout)[first]];
  const away = range(cellCount(layout)).map((cell) =>
    Math.hypot(
      columnOf(layout, cell) - columnOf(layout, first),
      rowOf(layout, cell) - rowOf(layout, first),
    ),
  );
  const cells = range(cellCount(layout))
    .filter((cell) => !opening.includes(cell))
    .sort((a, b) => away[a] - away[b]);
  const quarter = Math.floor(cells.length / 4);
  const density = (part: Cell[]) => part.filter((cell) => layout.get(cell)).length / quarter;
  return density(cells.slice(-quarter)) - density(cells.slice(0, quarter));
}
