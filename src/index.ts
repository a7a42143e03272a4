export type { Game, GameTypes, Outcome } from './core/game.ts';
export { Match } from './core/match.ts';
export { type Random, seededRandom } from './core/random.ts';
// The released name keeps its type, which a room's record would widen.
export type { SoloRecord as GameRecord } from './core/record.ts';
export { InputError, type Result } from './core/result.ts';
export type { Action, Frame, Seat } from './core/seat.ts';
