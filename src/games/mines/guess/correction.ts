import { leastBy } from '../../../core/numbers.ts';
import { ROUNDING } from '../solver/arithmetic.ts';
import type { Guess } from './look-ahead.ts';
import { answerOf } from './network.ts';
import weights from './weights.json' with { type: 'json' };

/**
 * Chooses among the look ahead's best guesses. A network, which `npm run train` fitted to how such
 * guesses turned out, adds to the logarithm of each one's score. The earlier wins a tie.
 */
export function corrected(shortlist: Guess[]): Guess | undefined {
  return leastBy(shortlist, (guess) => shortlist.indexOf(guess) * ROUNDING - worthOf(guess));
}

function worthOf({ inputs }: Guess): number {
  return inputs ? inputs.behindBest + answerOf(weights, inputs) : 0;
}
