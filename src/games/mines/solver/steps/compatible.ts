import { leastBy } from '../../../../core/numbers.ts';
import type { Cell, Neighbours } from '../../grid.ts';
import { decidedBy, effortOf, type Step } from './step.ts';

/** Of steps that were found at the same time, some that can be told one after another in any order. */
export function compatible(steps: Step[], neighbours: Neighbours): Step[] {
  if (steps.some(({ technique }) => technique === 'count')) return [leastBy(steps, effortOf)];
  return steps.every(({ clues }) => clues.length === 1)
    ? agreeing(steps)
    : independent(steps, neighbours);
}

/** Under a false supposition two numbers may disagree. The later is left out, and becomes the clash. */
function agreeing(steps: Step[]): Step[] {
  const safe = new Set<Cell>();
  const mines = new Set<Cell>();
  return steps.filter((step) => {
    if (step.safe.some((cell) => mines.has(cell)) || step.mines.some((cell) => safe.has(cell)))
      return false;
    for (const cell of step.safe) safe.add(cell);
    for (const cell of step.mines) mines.add(cell);
    return true;
  });
}

/** None decides a cell that another looks at, unless they conclude the same and so only one is told. */
function independent(steps: Step[], neighbours: Neighbours): Step[] {
  const lookingAt = new Map<Cell, Step[]>();
  const conclusionOf = ({ safe, mines }: Step) => `${safe} ${mines}`;
  return steps
    .toSorted((a, b) => effortOf(a) - effortOf(b))
    .filter((step) => {
      const seen = new Set(step.clues.flatMap((clue) => neighbours[clue]));
      const decided = decidedBy(step);
      const disturbs = (cell: Cell, other: Step) =>
        (decided.includes(cell) || decidedBy(other).includes(cell)) &&
        conclusionOf(other) !== conclusionOf(step);
      if ([...seen].some((cell) => lookingAt.get(cell)?.some((other) => disturbs(cell, other))))
        return false;
      for (const cell of seen) lookingAt.set(cell, [...(lookingAt.get(cell) ?? []), step]);
      return true;
    });
}
