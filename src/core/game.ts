import type { Result } from './result.ts';

/** Whole milliseconds of play, with pauses left out. */
export type Ms = number;

export const OUTCOMES = ['won', 'lost', 'abandoned'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The types that one game is made of, bundled so that generic code takes one parameter. */
export interface GameTypes {
  id: string;
  options: unknown;
  deal: unknown;
  state: unknown;
  move: { type: string };
  view: unknown;
  refusal: string;
}

/** The rules of a game. They touch no clock, no randomness and no I/O. */
export interface Game<G extends GameTypes> {
  readonly id: G['id'];
  /** Of the rules. Records of older versions must keep replaying. */
  readonly version: number;
  /** The version of a record with these options, where some options need a later one. */
  versionOf?(options: G['options']): number;
  /** A game that is dealt late starts with no deal, and refuses with `undealt` when it needs one. */
  start(options: G['options'], deal?: G['deal']): G['state'];
  /** Checks first, then changes the state in place. */
  play(state: G['state'], move: G['move'], atMs: Ms): Result<G['refusal'] | 'undealt'>;
  /** What the player may see. It holds no secret until the game is over. */
  view(state: G['state'], over: boolean): G['view'];
  /** Whether the clock runs. Earlier moves are logged at time 0. */
  started(state: G['state']): boolean;
  outcome(state: G['state']): Outcome | undefined;
  /** When the game is lost, unless a move puts it off. */
  deadline?(state: G['state']): Ms | undefined;
}
