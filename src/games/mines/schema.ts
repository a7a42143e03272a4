import * as z from 'zod/mini';
import { allDifferent, listOf, timedAction, wholeNumber } from '../../core/schema.ts';
import { cellCount, isOnBoard } from './grid.ts';
import { boardProblem, DEAL_KINDS, MAX_SIDE } from './levels.ts';
import { CELL_MOVES } from './types.ts';

const cell = wholeNumber(0, MAX_SIDE * MAX_SIDE - 1);
const side = wholeNumber(1, MAX_SIDE);
const boardFields = { width: side, height: side, mines: wholeNumber(1) };

const options = z
  .object({
    ...boardFields,
    deal: z.enum(DEAL_KINDS),
    start: z.optional(cell),
    leftChord: z.optional(z.boolean()),
    questionMarks: z.optional(z.boolean()),
    autoFlags: z.optional(z.boolean()),
  })
  .check(
    z.refine((board) => !boardProblem(board), 'more mines than fit'),
    z.refine((board) => isOnBoard(board, board.start ?? 0), 'the start is off the board'),
  );

const deal = z.object({
  kind: z.enum(DEAL_KINDS),
  mines: listOf(cell).check(
    z.maxLength(MAX_SIDE * MAX_SIDE),
    z.refine(allDifferent, 'two mines share a cell'),
  ),
});

export const minesAction = z.discriminatedUnion('type', [
  timedAction(CELL_MOVES, { cell }),
  timedAction(['hint'], { cell }),
  timedAction(['odds'], {}),
  timedAction(['resign'], {}),
]);

export const minesSchema = z
  .object({ options, deal: z.optional(deal), log: listOf(minesAction) })
  .check(
    z.refine(({ options, deal }) => {
      if (!deal) return true;
      const onBoard = deal.mines.every((mine) => isOnBoard(options, mine));
      return onBoard && deal.mines.length === options.mines;
    }, 'the deal does not fit the board'),
  );

export const minesView = z
  .object({
    ...boardFields,
    tiles: z.string().check(z.regex(/^[0-8.F?*X!]*$/)),
    flagsLeft: z.int(),
    started: z.boolean(),
    start: z.optional(cell),
    deal: z.enum(DEAL_KINDS),
  })
  .check(z.refine((view) => view.tiles.length === cellCount(view), 'the tiles do not fit'));
