import type { Random } from '../../core/random.ts';
import { type Cell, cellCount, isOnBoard, neighboursOf } from './grid.ts';
import { type Board, boardProblem, type DealKind } from './levels.ts';
import { NoGuessRepair } from './no-guess.ts';
import type { MinesDeal } from './types.ts';

/** The work allowed on one random board, and on all of them together: a base, and more a cell. */
const BUDGET = { board: { base: 100_000, cell: 1500 }, total: { base: 20_000_000, cell: 1200 } };

/**
 * Lays the mines around a first cell. Where the kind asked for cannot be made, it makes the next
 * best, and the deal says which.
 */
export function dealMines(board: Board, kind: DealKind, first: Cell, random: Random): MinesDeal {
  const problem = boardProblem(board);
  if (problem || !isOnBoard(board, first))
    throw new RangeError(problem ?? `Cell ${first} is off the board`);
  const opening = [first, ...neighboursOf(board)[first]];
  if (kind === 'safe' || board.mines > cellCount(board) - opening.length) {
    return { kind: 'safe', mines: scatter(board, [first], random) };
  }
  const mines = kind === 'no-guess' ? dealNoGuess(board, opening, random) : undefined;
  return mines ? { kind, mines } : { kind: 'opening', mines: scatter(board, opening, random) };
}

function dealNoGuess(board: Board, opening: Cell[], random: Random): Cell[] | undefined {
  const allowed = ({ base, cell }: typeof BUDGET.board) => base + cell * cellCount(board);
  let workLeft = allowed(BUDGET.total);
  while (workLeft > 0) {
    const repair = new NoGuessRepair(board, opening[0], scatter(board, opening, random), random);
    const mines = repair.run(Math.min(workLeft, allowed(BUDGET.board)));
    if (mines) return mines;
    workLeft -= repair.work;
  }
  return undefined;
}

/** Mines at random, in reading order. */
function scatter(board: Board, keptClear: Cell[], random: Random): Cell[] {
  const [FREE, CLEAR, LAID] = [0, 1, 2];
  const cells = new Uint8Array(cellCount(board));
  for (const cell of keptClear) cells[cell] = CLEAR;
  for (let left = board.mines; left > 0; ) {
    const cell = random.below(cells.length);
    if (cells[cell] !== FREE) continue;
    cells[cell] = LAID;
    left--;
  }
  const mines: Cell[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === LAID) mines.push(cell);
  return mines;
}
