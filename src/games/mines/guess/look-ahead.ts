import { range } from '../../../core/numbers.ts';
import type { Cell } from '../grid.ts';
import { ROUNDING } from '../solver/arithmetic.ts';
import { sizeOf } from '../solver/masks.ts';
import type { Solution } from '../solver/odds.ts';
import { OverBudget } from '../solver/workspace.ts';
import { type Candidate, candidatesOf } from './candidates.ts';
import { CoinTosses } from './coin-tosses.ts';
import { prospectsOf } from './prospects.ts';
import { Supposer } from './supposer.ts';

/** Not all of an excuse is granted, since a toss that waits is sometimes settled by the mine count. */
const EXCUSE_GRANTED = 0.9;

/** Numbers that together are less likely than this are taken to turn out like the rest. */
const NEGLIGIBLE = 0.003;

/** A dead cell can show only one number. It is chosen only when every cell is dead. */
const DEAD_CELL_WORTH = 1e-3;

/** The guess most likely to survive both itself and the move after it. */
export function lookAhead(solution: Solution): Cell | undefined {
  const supposer = new Supposer(solution);
  const tosses = new CoinTosses(solution, supposer);
  let best: Cell | undefined;
  let bestScore = 0;
  try {
    const free = tosses.freeGuess();
    if (free !== undefined) return free;
    for (const candidate of candidatesOf(solution)) {
      const { cell, safety } = candidate;
      if (safety + EXCUSE_GRANTED * tosses.mostExcuse(cell) <= bestScore) continue;
      const bonus = 1 + (EXCUSE_GRANTED * tosses.excuse(cell)) / safety;
      const score = bonus * scoreOf(solution, supposer, candidate, bestScore / bonus);
      if (score <= bestScore + ROUNDING) continue;
      best = cell;
      bestScore = score;
    }
  } catch (error) {
    // The safest cells came first, so the best so far is a good one.
    if (!(error instanceof OverBudget)) throw error;
  }
  return best;
}

/** Each number's chance times the prospects after it. It is 0 as soon as it cannot beat a score. */
function scoreOf(
  { knowledge }: Solution,
  supposer: Supposer,
  candidate: Candidate,
  toBeat: number,
): number {
  const { cell, safety, expectedMines } = candidate;
  const knownMines = -knowledge.need[cell];
  const likeliestFirst = range(sizeOf(knowledge.unknown[cell]) + 1).sort(
    (a, b) => Math.abs(a - expectedMines) - Math.abs(b - expectedMines),
  );
  let score = 0;
  let seen = 0;
  for (const mines of likeliestFirst) {
    if (score + safety - seen <= toBeat) return 0;
    if (seen > 0 && safety - seen < NEGLIGIBLE) break;
    const outcome = supposer.suppose((supposed) => supposed.open(cell, knownMines + mines));
    if (!outcome) continue;
    if (outcome.chance > safety - ROUNDING) return safety * DEAD_CELL_WORTH;
    score += outcome.chance * prospectsOf(outcome);
    seen += outcome.chance;
  }
  return seen > 0 ? (score * safety) / seen : 0;
}
