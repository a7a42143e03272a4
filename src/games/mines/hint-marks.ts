import type { Cell } from './grid.ts';
import type { Hint } from './solver/hint.ts';

/** `clue` is a number of the last step, `support` one of an earlier step, and `mine` a mine they prove. */
export type HintMark = 'safe' | 'guess' | 'clue' | 'support' | 'mine';

/** The cells that a face highlights for a hint. */
export function hintMarks(hint: Hint | undefined): Map<Cell, HintMark> {
  const marks = new Map<Cell, HintMark>();
  if (!hint) return marks;
  for (const step of hint.steps) {
    for (const cell of step.clues) marks.set(cell, step === hint.steps.at(-1) ? 'clue' : 'support');
    for (const cell of step.mines) marks.set(cell, 'mine');
  }
  return marks.set(hint.cell, hint.kind === 'guess' ? 'guess' : 'safe');
}
