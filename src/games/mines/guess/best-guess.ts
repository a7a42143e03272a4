import { leastBy } from '../../../core/numbers.ts';
import type { Cell } from '../grid.ts';
import { type Position, type Tiled, tiled } from '../position.ts';
import { ROUNDING } from '../solver/arithmetic.ts';
import { sizeOf } from '../solver/masks.ts';
import { knowledgeOf, type Solution, solve } from '../solver/odds.ts';
import { endgameGuess, sealedGuess } from './endgame.ts';
import { lookAhead } from './look-ahead.ts';

/**
 * The cells that the auto-player opens next: safe ones, or else one guess. It is empty once only
 * mines are left. Throws an InputError if the position is malformed or impossible.
 */
export function chooseCells(position: Position): Cell[] {
  return cellsAfterCounting(solve(tiled(position)));
}

/** The same for a position that is known to be possible, where the easy steps usually suffice. */
export function nextCells(position: Tiled): Cell[] {
  const knowledge = knowledgeOf(position);
  knowledge.deduceAll();
  return knowledge.newlySafe.length > 0
    ? knowledge.newlySafe
    : cellsAfterCounting(solve(position, knowledge));
}

function cellsAfterCounting(solution: Solution): Cell[] {
  if (solution.odds.safe.length > 0) return solution.odds.safe;
  const guess = bestGuess(solution);
  return guess === undefined ? [] : [guess];
}

/** The cell to open when none is safe. Undefined if only mines are left. */
export function bestGuess(solution: Solution): Cell | undefined {
  const { knowledge, odds } = solution;
  const isUntouched = knowledge.unknownCount === knowledge.status.length;
  if (isUntouched || !odds.exact || odds.mines.length === knowledge.board.mines)
    return safestCell(solution);
  return (
    sealedGuess(solution) ?? endgameGuess(solution) ?? lookAhead(solution) ?? safestCell(solution)
  );
}

/** The least risky cell, and of those the likeliest to be a zero. */
function safestCell({ knowledge, odds: { probabilities } }: Solution): Cell | undefined {
  const riskOf = (cell: Cell) => probabilities[cell] ?? 1;
  const cells = [...probabilities.keys()].filter((cell) => riskOf(cell) < 1);
  return leastBy(cells, (cell) => riskOf(cell) + sizeOf(knowledge.unknown[cell]) * ROUNDING);
}
