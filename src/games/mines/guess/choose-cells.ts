import type { Cell } from '../grid.ts';
import { type Position, type Tiled, tiled } from '../position.ts';
import { knowledgeOf, type Solution, solve } from '../solver/odds.ts';
import { bestGuess } from './best-guess.ts';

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
