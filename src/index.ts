import { mustBe, seedText } from './core/arguments.ts';
import * as chance from './core/random.ts';

export type { Game, GameTypes, Outcome } from './core/game.ts';
export { Match } from './core/match.ts';
export type { Random } from './core/random.ts';
// The released name keeps its type, which a room's record would widen.
export type { SoloRecord as GameRecord } from './core/record.ts';
export { InputError, type Result } from './core/result.ts';
export type { Action, Frame, Seat } from './core/seat.ts';

/** The same text always gives the same numbers. */
export function seededRandom(seed: string): chance.Random {
  const random = chance.seededRandom(seedText(seed));
  return {
    below(bound) {
      if (Number.isInteger(bound) && bound > 0) return random.below(bound);
      throw mustBe('A bound', 'a whole number above 0', bound);
    },
  };
}
