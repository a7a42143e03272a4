import * as z from 'zod/mini';
import { InputError } from '../../../core/result.ts';
import { listOf, wholeNumber } from '../../../core/schema.ts';
import type { Task, Teaching } from '../../../core/teaching.ts';
import { tiled } from '../position.ts';
import { solve } from '../solver/odds.ts';
import { TECHNIQUES } from '../techniques.ts';
import { disguise } from './disguise.ts';
import { freshTask } from './fresh.ts';
import { LESSONS } from './lessons.ts';
import { LARGEST_TASK, type MinesTask } from './task.ts';

const storedPosition = z.object({
  width: wholeNumber(1, LARGEST_TASK.width),
  height: wholeNumber(1, LARGEST_TASK.height),
  mines: z.number(),
  rows: listOf(z.string()),
});

/** Only drills are stored, so the answers must be the position's safe cells. */
function isTask(stored: Task): stored is MinesTask {
  const { data: position } = storedPosition.safeParse(stored.position);
  if (!position || !TECHNIQUES.some(({ id }) => id === stored.technique)) return false;
  try {
    const { safe } = solve(tiled(position)).odds;
    return safe.length > 0 && JSON.stringify(safe) === JSON.stringify(stored.answers);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export const minesTeaching: Teaching<MinesTask> = {
  techniques: TECHNIQUES,
  lessons: LESSONS,
  deal: freshTask,
  disguise,
  isTask,
};
