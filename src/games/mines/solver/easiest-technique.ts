import type { Cell } from '../grid.ts';
import type { Tiled } from '../position.ts';
import { hardestOf, type MinesTechnique } from '../techniques.ts';
import { isBudgetSpent } from './budget.ts';
import { provedByNumbers } from './count.ts';
import { cluesOf } from './frontier.ts';
import { knowledgeOf, solve } from './odds.ts';
import { PLAIN_FINDERS, reach } from './proof.ts';
import { Reasoning } from './steps/reasoning.ts';

/**
 * The simplest technique with which a safe cell can be found, if any can: any safe cell, or one of
 * the given ones. Easier techniques may be used on the way, and flags count for nothing. It is the
 * hardest technique in the position's hint, and is never `all-mines`, which finds no safe cell.
 * It is also undefined once a caller's budget is spent.
 *
 * A 1-2-1 and a 1-2-2-1 each contain two 1-2s, which would always do instead. So a 1-2 whose two
 * numbers both lie in such a pattern counts as that pattern, and never as `1-2`. The answer is
 * `1-2` when a safe cell follows from 1-2s outside every pattern, failing that `1-2-1` if there is
 * one, and failing that `1-2-2-1`.
 */
export function easiestTechnique(position: Tiled, cells?: Cell[]): MinesTechnique | undefined {
  if (isBudgetSpent()) return undefined;
  const start = knowledgeOf(position);
  const reasoning = new Reasoning(start, cluesOf(start));
  const targets = cells && new Set(cells);
  const last = reach(reasoning, PLAIN_FINDERS, targets).find(Boolean);
  if (last) return hardestOf(reasoning.stepsTo(last));
  if (isBudgetSpent()) return undefined;

  const hasTarget = (safe: Cell[]) => safe.some((cell) => targets?.has(cell) ?? true);
  const { knowledge } = reasoning;
  if (hasTarget(provedByNumbers(knowledge, cluesOf(knowledge)).safe)) return 'chain';
  return hasTarget(solve(position).odds.safe) && !isBudgetSpent() ? 'count' : undefined;
}
