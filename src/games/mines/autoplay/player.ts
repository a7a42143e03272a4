import type { Cell } from '../grid.ts';
import { bestGuess, cellsToOpen, type Guesser } from '../guess/best-guess.ts';
import type { Board } from '../levels.ts';
import type { Tiled } from '../position.ts';
import { Knowledge, OPEN, SAFE } from '../solver/knowledge.ts';
import { solve } from '../solver/odds.ts';

const ZERO = '0'.charCodeAt(0);

/**
 * A player for one game, which sees only its views. It remembers what it has deduced, to save time,
 * and makes the same guesses as `chooseCells`.
 */
export function autoPlayer(board: Board, guesser: Guesser = bestGuess): (view: Tiled) => Cell[] {
  const knowledge = new Knowledge(board);
  const { status, newlySafe } = knowledge;
  const takeSafe = () => newlySafe.splice(0).filter((cell) => status[cell] === SAFE);
  return (view) => {
    const { tiles } = view;
    for (let cell = 0; cell < status.length; cell++) {
      if (status[cell] === OPEN) continue;
      const number = tiles.charCodeAt(cell) - ZERO;
      if (number >= 0 && number <= 8) knowledge.open(cell, number);
    }
    do {
      knowledge.deduceSingles();
      const safe = takeSafe();
      if (safe.length > 0) return safe;
    } while (knowledge.deducePair());
    return cellsToOpen(solve(view, knowledge), guesser);
  };
}
