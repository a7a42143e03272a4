import { centreOf } from '../grid.ts';
import type { Tiled } from '../position.ts';
import type { MinesTechnique } from '../techniques.ts';
import { solve } from './odds.ts';
import { simplestProof } from './proof.ts';

/** The simplest technique with which a safe cell can be found, if any can. */
export function easiestTechnique(position: Tiled): MinesTechnique | undefined {
  const solution = solve(position);
  if (solution.odds.safe.length === 0) return undefined;
  const { steps } = simplestProof(solution, solution.odds.safe, centreOf(position));
  if (steps.some(({ rule }) => rule === 'count')) return 'count';
  if (steps.some(({ rule }) => rule === 'several')) return 'chain';
  const pairs = steps.filter(({ rule }) => rule === 'pair');
  if (pairs.length === 0) return 'all-safe';
  return pairs.some(({ mines }) => mines.length > 0) ? '1-2' : '1-1';
}
