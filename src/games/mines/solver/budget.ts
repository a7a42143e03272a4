/** More work is needed than is allowed. Whoever catches it falls back on something cheaper. */
export class OverBudget extends Error {}

/**
 * What each of the solver's steps costs, in units of about ten nanoseconds. Work is counted and
 * never timed, so that a position gets the same answer on any machine.
 */
export const COST = {
  /** A look at one cell, or at one entry of a list. */
  look: 1,
  /** Each cell of the board, when a position is read and its odds are written. */
  cell: 12,
  /** Each number, when the frontier is grouped and ordered. */
  clue: 150,
  edge: 3,
  coefficient: 1.5,
  /** Each term, when the mines are shared among the components. */
  term: 12,
  /** Each box, when its chance is estimated. */
  estimate: 400,
  /** Trying a number, or following one, in an explanation. */
  step: 25,
  /** Each undecided cell, when the guesses are listed. */
  candidate: 60,
};

/** The solver is synchronous, so one count serves every caller. */
let spent = 0;
let limit = Number.POSITIVE_INFINITY;

/** Counts work that cannot be left undone. */
export function charge(work: number): void {
  spent += work;
}

/** Counts work that can be given up. Throws OverBudget if it is more than is left. */
export function spend(work: number): void {
  if (spent + work > limit) {
    spent = Math.max(spent, limit);
    throw new OverBudget();
  }
  spent += work;
}

export function isBudgetSpent(): boolean {
  return spent >= limit;
}

/** Runs a task on a budget, within any that it has already, and says how much work it did. */
export function onBudget<T>(budget: number, task: () => T): { result: T; work: number } {
  const [before, outerLimit] = [spent, limit];
  limit = Math.min(limit, spent + budget);
  try {
    const result = task();
    return { result, work: spent - before };
  } finally {
    limit = outerLimit;
  }
}
