import { leastBy } from '../../../core/numbers.ts';
import type { Cell } from '../grid.ts';
import { ROUNDING } from '../solver/arithmetic.ts';
import { sizeOf } from '../solver/masks.ts';
import type { Solution } from '../solver/odds.ts';
import { endgameGuess, sealedGuess } from './endgame.ts';
import { lookAhead } from './look-ahead.ts';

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
