import type { GameTypes } from '../core/game.ts';
import type { Seat } from '../core/seat.ts';
import type { AnyGame, AnyRequest } from '../games/registry.ts';
import type { Ending } from './ending.ts';

/** A player's time at one game, from sitting down until it ends or they leave. */
export interface GameSession<G extends GameTypes = AnyGame> {
  readonly id: string;
  readonly game: G['id'];
  readonly options: G['options'];
  readonly seat: Seat<G>;
  /** The seed that gives this deal again, where that is known. */
  readonly seed?: string;
  /** What "play again" asks for. */
  readonly again: AnyRequest;
  /** Settles once the game is over and stored, or with nothing if it cannot go on here. */
  readonly ending: Promise<Ending<G> | undefined>;
  /** What to tell the player if the ending is nothing. */
  readonly whyInterrupted: string;
  /** There if a server referees the game, with its day if it is a daily. */
  readonly refereed?: { day?: string; isLaterTry?: boolean };
  /** The deal, in a game that is being debugged. */
  readonly shownDeal?: G['deal'];
  /** Pauses and saves the game, to be continued later. */
  leave(): Promise<void>;
}

export const TAKEN_OVER = 'This game has been continued in another window.';
