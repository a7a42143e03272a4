import { type Cell, centreOf } from '../grid.ts';
import { bestGuess } from '../guess/best-guess.ts';
import { TILE } from '../types.ts';
import { onBudget } from './budget.ts';
import type { Solution } from './odds.ts';
import { type Step, simplestProof } from './proof.ts';

export interface Hint {
  /** `wrong-flag` is a safe cell that the player has flagged. */
  kind: 'safe' | 'wrong-flag' | 'guess';
  cell: Cell;
  /** Why the cell is safe. A guess has none. */
  steps: Step[];
  risk: number;
  exact: boolean;
}

/** Past this much work, a guess is the best so far, and a proof is not spelled out. */
const HINT_BUDGET = 80_000_000;

/** The next move and its reason. Undefined when nothing is left to open. */
export function hintFor(
  solution: Solution,
  cursor = centreOf(solution.position),
): Hint | undefined {
  return onBudget(HINT_BUDGET, () => findHint(solution, cursor)).result;
}

function findHint(solution: Solution, cursor: Cell): Hint | undefined {
  const { safe, exact, probabilities } = solution.odds;
  if (safe.length === 0) {
    const cell = bestGuess(solution);
    return cell === undefined
      ? undefined
      : { kind: 'guess', cell, steps: [], risk: probabilities[cell] ?? 0, exact };
  }
  const wrongFlags = safe.filter((cell) => solution.position.tiles[cell] === TILE.flag);
  const proof = simplestProof(solution, wrongFlags.length > 0 ? wrongFlags : safe, cursor);
  return { kind: wrongFlags.length > 0 ? 'wrong-flag' : 'safe', ...proof, risk: 0, exact };
}
