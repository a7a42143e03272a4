import { leastBy, sum } from '../../../core/numbers.ts';
import { type Cell, distance } from '../grid.ts';
import { COST, charge, isBudgetSpent, onBudget } from './budget.ts';
import { provedByNumbers } from './count.ts';
import { cluesOf } from './frontier.ts';
import { type Knowledge, MINE } from './knowledge.ts';
import { knowledgeOf, type Solution } from './odds.ts';
import { hardFinders, linkedClues } from './steps/hard.ts';
import { findPairsOrPatterns, findSingles } from './steps/plain.ts';
import { Reasoning } from './steps/reasoning.ts';
import { effortOf, type Finder, type Step } from './steps/step.ts';
import { findTallies } from './steps/tally.ts';

/** Why a cell is safe: the steps that it rests on, and last the step that shows it. */
export interface Proof {
  cell: Cell;
  steps: Step[];
}

export const PLAIN_FINDERS = [findSingles, findPairsOrPatterns];

/** A step this many cells further from the cursor is as much bother as one more single step. */
const CELLS_PER_EFFORT = 12;
/** Of the steps that reach a target, only those nearest the cursor are compared. */
const PROOFS_COMPARED = 40;
/** The work of looking for a chain or a count that can be told. */
const HARD_BUDGET = 10_000_000;
/** These cost little more than reading the position, so they are taken even with no budget left. */
const FREE_ROUNDS = 3;

/**
 * The easiest proof of any of the given safe cells, and of those the shortest near the cursor.
 * The known mines need no proof. Flags count for nothing.
 */
export function simplestProof(
  { position, odds }: Solution,
  targets: Cell[],
  cursor: Cell,
  known: Cell[] = [],
): Proof {
  const start = knowledgeOf(position);
  for (const mine of known) start.decide(mine, MINE);
  const away = (cell: Cell) => distance(position, cursor, cell);
  const nearestFirst = (cells: Cell[]) => cells.toSorted((a, b) => away(a) - away(b));
  const prove = (reasoning: Reasoning, finders: Finder[]) => {
    const wanted = new Set(targets);
    const steps = reach(reasoning, finders, wanted);
    return steps.length > 0 ? leastBother(reasoning, steps, wanted, away) : undefined;
  };

  const reasoning = new Reasoning(start, cluesOf(start));
  const plain = prove(reasoning, PLAIN_FINDERS);
  if (plain) return plain;
  if (isBudgetSpent()) return untold(start, leastBy(targets, away), true);

  const { knowledge } = reasoning;
  const byNumbers = provedByNumbers(knowledge, cluesOf(knowledge));
  const chained = new Set(byNumbers.safe);
  const withCount = !targets.some((cell) => chained.has(cell));
  const { safe, mines } = withCount ? odds : byNumbers;
  const goals = nearestFirst(withCount ? targets : targets.filter((cell) => chained.has(cell)));
  const isGoal = new Set(goals);
  const hard = hardFinders({
    targets: goals,
    safe: nearestFirst(safe.filter((cell) => !isGoal.has(cell))),
    mines: nearestFirst(mines),
    withCount,
  });
  // A count rests on every mine found before it, so it starts afresh and is tried early.
  const { result: told } = onBudget(HARD_BUDGET, () =>
    withCount
      ? prove(new Reasoning(start, cluesOf(start)), [
          findSingles,
          findTallies,
          findPairsOrPatterns,
          ...hard,
        ])
      : prove(reasoning, [...PLAIN_FINDERS, ...hard]),
  );
  return told ?? untold(start, goals[0], withCount);
}

/** Why a cell is a mine, if that can be told. */
export function proofOfMine(
  { position, odds }: Solution,
  mine: Cell,
  known: Cell[],
): Step[] | undefined {
  const start = knowledgeOf(position);
  for (const cell of known) start.decide(cell, MINE);
  const away = (cell: Cell) => distance(position, mine, cell);
  const nearestFirst = (cells: Cell[]) => cells.toSorted((a, b) => away(a) - away(b));
  const [safe, mines] = [odds.safe, odds.mines].map(nearestFirst);
  const hard = hardFinders({ targets: [], safe, mines, withCount: true });
  const reasoning = new Reasoning(start, cluesOf(start));
  return onBudget(HARD_BUDGET, () => {
    while (reasoning.rounds < FREE_ROUNDS || !isBudgetSpent()) {
      const steps = reasoning.find([...PLAIN_FINDERS, findTallies, ...hard]);
      if (steps.length === 0) break;
      const last = steps.find((step) => step.mines.includes(mine));
      if (last) return reasoning.tell(reasoning.stepsTo(last));
      reasoning.take(steps);
    }
    return undefined;
  }).result;
}

/** Takes rounds of the easiest steps there are, and returns the first to prove a target safe. */
export function reach(reasoning: Reasoning, finders: Finder[], targets?: Set<Cell>): Step[] {
  while (reasoning.rounds < FREE_ROUNDS || !isBudgetSpent()) {
    const steps = reasoning.find(finders);
    const last = steps.filter(({ safe }) => safe.some((cell) => targets?.has(cell) ?? true));
    if (last.length > 0 || steps.length === 0) return last;
    reasoning.take(steps);
  }
  return [];
}

function leastBother(
  reasoning: Reasoning,
  lastSteps: Step[],
  targets: Set<Cell>,
  away: (cell: Cell) => number,
): Proof {
  charge(lastSteps.length * COST.step);
  const ends = lastSteps.map((last) => {
    const cells = last.safe.filter((cell) => targets.has(cell));
    return { last, cell: leastBy(cells, away) };
  });
  const proofs: Proof[] = [];
  for (const { last, cell } of ends.sort((a, b) => away(a.cell) - away(b.cell))) {
    proofs.push({ cell, steps: reasoning.stepsTo(last) });
    if (proofs.length === PROOFS_COMPARED || isBudgetSpent()) break;
  }
  const { cell, steps } = leastBy(
    proofs,
    (proof) => sum(proof.steps.map(effortOf)) + away(proof.cell) / CELLS_PER_EFFORT,
  );
  return { cell, steps: reasoning.tell(steps) };
}

/** One step that cites every number with a bearing on the cell, and so rests on no other. */
function untold(start: Knowledge, cell: Cell, withCount: boolean): Proof {
  const all = cluesOf(start);
  const clues = withCount ? all : linkedClues(start, all, cell);
  const technique = withCount ? 'count' : 'chain';
  return { cell, steps: [{ form: 'untold', technique, clues, safe: [cell], mines: [] }] };
}
