import type { GameTypes } from '../core/game.ts';
import type { Seat } from '../core/seat.ts';
import type { Cell } from '../games/mines/grid.ts';
import type { Board, DealKind } from '../games/mines/levels.ts';
import type { MinesDeal, MinesTypes } from '../games/mines/types.ts';
import type { GameId } from '../games/registry.ts';
import type { SetLevel } from '../games/set/levels.ts';
import type { SetTypes } from '../games/set/types.ts';
import type { Ending } from './ending.ts';

export interface MinesRequest {
  game: 'mines';
  board: Board;
  /** The player's setting, unless given. */
  deal?: DealKind;
  seed?: string;
  debug?: boolean;
  /** A board that is laid already. */
  laid?: { origin: 'retried' | 'given'; deal: MinesDeal; start?: Cell };
}

export interface SetRequest {
  game: 'set';
  level: SetLevel;
  seed?: string;
}

export type LocalRequest = MinesRequest | SetRequest;

/** A game that the leaderboard's server deals and times. */
export interface RefereedRequest {
  game: GameId;
  refereed: 'daily' | { level: string; deal?: string };
}

/** The game that a player asks for. */
export type GameRequest = LocalRequest | RefereedRequest;

/** A player's time at one game, from session down until it ends or they leave. */
export interface GameSession<G extends GameTypes> {
  readonly id: string;
  readonly game: G['id'];
  readonly options: G['options'];
  readonly seat: Seat<G>;
  /** The seed that gives this deal again, where that is known. */
  readonly seed?: string;
  /** What "play again" asks for. */
  readonly again: GameRequest;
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

export type MinesSession = GameSession<MinesTypes>;
export type SetSession = GameSession<SetTypes>;
export type AnySession = MinesSession | SetSession;

export const TAKEN_OVER = 'This game has been continued in another window.';

/** A slip of one key must not spend the day's only ranked try. */
export function whyNoRestart({ refereed, seat }: AnySession): string | undefined {
  const isFirstTry = refereed?.day && !refereed.isLaterTry && seat.frame.running;
  return isFirstTry
    ? 'Only this try at the daily ranks. To start again, give it up first.'
    : undefined;
}

/** Gives a game up, unless it is over already, and waits until it is stored. */
export async function abandon(session: AnySession): Promise<void> {
  await session.seat.act({ type: 'resign' });
  await session.ending;
}
