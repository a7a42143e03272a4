import type { GameTypes, Ms, Outcome } from './game.ts';
import type { LoggedAction } from './record.ts';
import type { Result } from './result.ts';

export type Action<G extends GameTypes> = LoggedAction<G> | { type: 'pause' } | { type: 'resume' };

/** Refusals that any game can meet. */
type MatchRefusal = 'over' | 'paused' | 'undealt' | 'out-of-time-order' | 'refereed';

/** One moment of a game, as its player may see it. */
export interface Frame<G extends GameTypes> {
  /** How many actions have been logged. */
  step: number;
  /** Absent while paused, so that a face has nothing to leak. */
  view?: G['view'];
  running: boolean;
  elapsedMs: Ms;
  deadlineMs?: Ms;
  outcome?: Outcome;
}

/** All that a face holds of a game, whether it is played here or refereed elsewhere. */
export interface Seat<G extends GameTypes> {
  /** The latest frame. */
  readonly frame: Frame<G>;
  /** The clock at this instant, for ticking between frames. */
  readonly elapsedMs: Ms;
  /** Actions take effect in the order of the calls, so a face need not wait for one. */
  act(action: Action<G>): Promise<ActionResult<G>>;
  /** Returns a function that ends the subscription. */
  subscribe(show: (frame: Frame<G>) => void): () => void;
}

/** Whether an action was taken, and if not, why. */
export type ActionResult<G extends GameTypes> = Result<G['refusal'] | MatchRefusal>;
