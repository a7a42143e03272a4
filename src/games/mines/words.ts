import { counted, percent } from '../../core/words.ts';
import { type Cell, cellCount, columnOf, rowOf, type Size } from './grid.ts';
import type { Board, DealKind } from './levels.ts';
import type { MinesRefusal } from './types.ts';

export const MINES_HOW_TO_PLAY = [
  'Open every cell that is not a mine. The first cell you open is always safe.',
  'A number says how many of the eight cells around it are mines. A blank has none, so it opens its neighbours for you.',
  'Flag the mines you are sure of. Flags protect a cell from a stray click, and are not needed to win.',
  'When a number has as many flags around it as it shows, chord it to open all its other neighbours at once.',
  'A no-guess board can always be cleared by logic. If you are stuck, a hint shows a safe cell and why, but that game then sets no record.',
];

export const MINES_REFUSALS: Record<MinesRefusal, string> = {
  'off-board': 'That is off the board.',
  'already-open': 'That cell is already open.',
  flagged: 'That cell is flagged. Remove the flag to open it.',
  unchanged: 'That cell has that mark already.',
  'not-open': 'Only an open number can be chorded.',
  'flags-differ': 'A chord needs as many flags around the number as it shows.',
  'nothing-to-chord': 'There is nothing left to open around that number.',
  'not-the-start': 'Begin at the marked cell.',
};

export const AUTO_FLAGS_WARNING = 'Automatic flags are on, so a win sets no record.';

export function describeBoard(board: Board): string {
  const density = percent(board.mines / cellCount(board));
  return `${board.width}×${board.height}, ${counted(board.mines, 'mine')} (${density})`;
}

export function describeCell(size: Size, cell: Cell): string {
  return `column ${columnOf(size, cell) + 1}, row ${rowOf(size, cell) + 1}`;
}

/** What to tell a player whose board is not the kind that they asked for. */
export function dealShortfall(asked: DealKind, made: DealKind): string | undefined {
  if (asked === made) return undefined;
  if (made === 'opening') {
    return 'No no-guess board this dense was found. This one has an opening, but may need a guess.';
  }
  return 'This board is too dense for an opening, so it may need a guess from the start.';
}
