import type { Cell } from '../grid.ts';
import { type Position, tiled } from '../position.ts';
import { describeHint, type ProofStep, proofSteps } from '../telling/hint-text.ts';
import { namedByPlace } from '../telling/hint-words.ts';
import { hintFor } from './hint.ts';
import { type Odds, type Solution, solve } from './odds.ts';

export const NOTHING_TO_OPEN = 'Every safe cell is open.';

interface NextMove {
  /** The cell to open next, or null when none is left. */
  readonly best: Cell | null;
  readonly reason: string;
}

export interface Analysis extends Odds, NextMove {}

interface Proved {
  /** The proof of `best`, which is empty for a guess. It takes no flag for granted. */
  readonly steps: ProofStep[];
}

export interface ProvedAnalysis extends Analysis, Proved {}

/**
 * Every covered cell's exact chance of being a mine, and the next move with its reason. Throws an
 * InputError if the position is malformed or impossible.
 */
export function analyze(position: Position): ProvedAnalysis {
  const board = tiled(position);
  const solution = solve(board);
  // An estimate is slow to make, and its move is quick.
  if (!solution.odds.exact) return { ...solution.odds, ...nextMove(solution) };

  // A guess costs far more than the odds, so the move waits until it is read. Solving again then is
  // cheaper than keeping every solution alive.
  let move: (NextMove & Proved) | undefined;
  const chosen = () => {
    move ??= nextMove(solve(board));
    return move;
  };
  const { probabilities, exact, safe, mines } = solution.odds;
  return {
    probabilities,
    exact,
    safe,
    mines,
    get best() {
      return chosen().best;
    },
    get reason() {
      return chosen().reason;
    },
    get steps() {
      return chosen().steps;
    },
  };
}

function nextMove(solution: Solution): NextMove & Proved {
  const { position } = solution;
  const hint = hintFor(solution);
  if (!hint) return { best: null, reason: NOTHING_TO_OPEN, steps: [] };
  const name = namedByPlace(position);
  const reason = describeHint(hint, position, name);
  return { best: hint.cell, reason, steps: proofSteps(hint, position, name) };
}
