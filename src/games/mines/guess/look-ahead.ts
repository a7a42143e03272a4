import { range } from '../../../core/numbers.ts';
import type { Cell } from '../grid.ts';
import { ROUNDING } from '../solver/arithmetic.ts';
import { COST, charge, isBudgetSpent, OverBudget } from '../solver/budget.ts';
import { sizeOf } from '../solver/masks.ts';
import type { Solution } from '../solver/odds.ts';
import { type Candidate, candidatesOf } from './candidates.ts';
import { CoinTosses } from './coin-tosses.ts';
import { type Scenario, WhatIf } from './what-if.ts';

/** Not all of an excuse is granted, since a toss that waits is sometimes settled by the mine count. */
const EXCUSE_GRANTED = 0.9;

/** Numbers that together are less likely than this are taken to turn out like the rest. */
const NEGLIGIBLE = 0.003;

/** A dead cell can show only one number. It is chosen only when every cell is dead. */
const DEAD_CELL_WORTH = 1e-3;

/** The guess most likely to survive both itself and the move after it. */
export function lookAhead(solution: Solution): Cell | undefined {
  if (isBudgetSpent()) return undefined;
  charge(solution.knowledge.unknownCount * COST.candidate);
  const whatIf = new WhatIf(solution);
  const tosses = new CoinTosses(solution, whatIf);
  let best: Cell | undefined;
  let bestScore = 0;
  try {
    const free = tosses.freeGuess();
    if (free !== undefined) return free;
    for (const candidate of candidatesOf(solution)) {
      const { cell, safety } = candidate;
      if (safety + EXCUSE_GRANTED * tosses.mostExcuse(cell) <= bestScore) continue;
      const bonus = 1 + (EXCUSE_GRANTED * tosses.excuse(cell)) / safety;
      const score = bonus * scoreOf(solution, whatIf, candidate, bestScore / bonus);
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

/** Each number's chance times the value of the position after it. It is 0 as soon as it cannot beat a score. */
function scoreOf(
  { knowledge }: Solution,
  whatIf: WhatIf,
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
    const outcome = whatIf.suppose((supposed) => supposed.open(cell, knownMines + mines));
    if (!outcome) continue;
    if (outcome.chance > safety - ROUNDING) return safety * DEAD_CELL_WORTH;
    score += outcome.chance * valueOfPosition(outcome);
    seen += outcome.chance;
  }
  return seen > 0 ? (score * safety) / seen : 0;
}

/**
 * What a position loses by having no lead, or only one, and the share of that which is left with
 * each further lead. Progress is worth far more than this, but mostly it can still be made later.
 */
const SHORTFALL = { stuck: 0.02, oneLead: 0.02, perLead: 0.5 };
const LEADS_ENOUGH = 6;

/** The second safest cell counts too, since the first may be of little use. */
const SECOND_BEST_SHARE = 0.2;

/**
 * How good a position is, from 0 to 1: roughly, the chance of surviving its next move. A lead is a
 * safe cell whose number will be news. A cell whose number is foretold counts for nothing.
 */
function valueOfPosition({ knowledge, count }: Scenario): number {
  let leads = 0;
  for (const cell of knowledge.newlySafe) {
    if (!knowledge.isForetold(cell) && ++leads === LEADS_ENOUGH) return 1;
  }
  let best = count.seaSize > 0 ? 1 - count.seaChance : 0;
  let second = count.seaSize > 1 ? best : 0;
  for (const { cells, chance } of count.boxes) {
    const safety = 1 - chance;
    if (chance > 0 && safety <= second) continue;
    for (const cell of cells) {
      if (knowledge.isForetold(cell)) continue;
      if (chance === 0) leads++;
      second = Math.max(second, Math.min(best, safety));
      best = Math.max(best, safety);
    }
  }
  if (leads > 0) return 1 - SHORTFALL.oneLead * SHORTFALL.perLead ** (leads - 1);
  // Either only mines are left, or all that touches no number is safe.
  if (best === 0 || best === 1) return 1;
  const nextSafety = (1 - SECOND_BEST_SHARE) * best + SECOND_BEST_SHARE * (second || best);
  return (1 - SHORTFALL.stuck) * nextSafety;
}
