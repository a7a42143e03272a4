import { leastBy } from '../../../core/numbers.ts';
import type { Cell } from '../grid.ts';
import { type Position, tiled } from '../position.ts';
import { ROUNDING } from '../solver/arithmetic.ts';
import { sizeOf } from '../solver/masks.ts';
import { type Counted, solve } from '../solver/odds.ts';
import { corrected } from './correction.ts';
import { endgameGuess, sealedGuess } from './endgame.ts';
import { type Guess, lookAhead } from './look-ahead.ts';

/** How many guesses the correction chooses among. */
export const SHORTLIST = 5;

/** Chooses the cell to open when none is safe. Undefined if only mines are left. */
export type Guesser = (position: Counted) => Guess | undefined;

export const bestGuess: Guesser = (position) => corrected(goodGuesses(position, SHORTLIST));

export const uncorrectedGuess: Guesser = (position) => goodGuesses(position, 1).at(0);

/**
 * The cells that the auto-player opens next: safe ones, or else one guess. It is empty once only
 * mines are left. Throws an InputError if the position is malformed or impossible.
 */
export function chooseCells(position: Position): Cell[] {
  return cellsToOpen(solve(tiled(position)), bestGuess);
}

export function cellsToOpen(position: Counted, guesser: Guesser): Cell[] {
  if (position.odds.safe.length > 0) return position.odds.safe;
  const guess = guesser(position);
  return guess ? [guess.cell] : [];
}

/** The perfect guess where that is known, or else at most so many of the look ahead's best. */
export function goodGuesses(position: Counted, most: number): Guess[] {
  const { knowledge, odds } = position;
  if (odds.mines.length === knowledge.board.mines) return safestGuess(position);
  const isUntouched = knowledge.unknownCount === knowledge.status.length;
  if (isUntouched || !odds.exact) return safestGuess(position);
  const perfect = sealedGuess(position) ?? endgameGuess(position);
  const guesses = perfect ? [perfect] : lookAhead(position, most);
  return guesses.length > 0 ? guesses : safestGuess(position);
}

/** The least risky cell, and of those the likeliest to be a zero. */
function safestGuess({ knowledge, odds: { probabilities } }: Counted): Guess[] {
  const riskOf = (cell: Cell) => probabilities[cell] ?? 1;
  const cells = [...probabilities.keys()].filter((cell) => riskOf(cell) < 1);
  if (cells.length === 0) return [];
  return [
    { cell: leastBy(cells, (cell) => riskOf(cell) + sizeOf(knowledge.unknown[cell]) * ROUNDING) },
  ];
}
