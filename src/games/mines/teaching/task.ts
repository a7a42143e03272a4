import type { Task } from '../../../core/teaching.ts';
import type { Cell } from '../grid.ts';
import { type Position, rowsOf, type Tiled } from '../position.ts';

/** Open a safe cell, flag a sure mine, chord a number, or open the least risky cell. */
export type Goal = 'open' | 'flag' | 'chord' | 'guess';

/** Its position is as `solve` takes it, and each flag in it lies on a mine that can be proved. */
export interface MinesTask extends Task<Position, Cell> {
  /** Only a lesson has any other than `open`, whose answers are all the provably safe cells. */
  goal?: Goal;
}

/** No fresh task is larger. */
export const TASK_SIZE = { width: 9, height: 7 };

/** One from a game may be as large as this, if its proof needs the room. */
export const LARGEST_TASK = { width: 12, height: 10 };

const QUESTIONS: Record<Goal, string> = {
  open: 'Open a cell that is sure to be safe.',
  flag: 'Flag a cell that is sure to be a mine.',
  chord: 'Chord a number that has all its mines flagged.',
  guess: 'No cell is sure to be safe. Open one that is least likely to be a mine.',
};

export function taskOf(technique: string, tiled: Tiled, answers: Cell[], goal?: Goal): MinesTask {
  const { width, height, mines, tiles } = tiled;
  const position = { width, height, mines, rows: rowsOf(tiles, width) };
  const task = { technique, question: QUESTIONS[goal ?? 'open'], position, answers };
  return goal ? { ...task, goal } : task;
}
