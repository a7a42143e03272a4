import type { Game, GameTypes, Ms } from '../game.ts';
import type { Random } from '../random.ts';
import type { LoggedAction } from '../record.ts';
import type { Figure } from '../words.ts';
import type { RoomRefusal } from './events.ts';
import type { Mode, Pace, RoomSettings } from './types.ts';

/** What a room needs of a game, beyond its solo rules. It is as pure as they are. */
export interface RoomRules<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  /** Whether those who share a game win or lose it together. */
  readonly isCooperative: boolean;
  /** The variant that settings leave unnamed. */
  readonly usualVariant?: string;

  /** Throws an InputError that says why, if a room cannot play this. */
  options(settings: RoomSettings): G['options'];
  /** Throws an InputError if no fair deal can be made. */
  deal(options: G['options'], random: Random): G['deal'];

  /** An action from outside with nothing else on it, or undefined if it is none of this game's. */
  readAction(action: unknown): LoggedAction<G> | undefined;
  /** Why a room refuses this move, before the solo rules are asked. */
  forbids(state: G['state'], move: G['move'], mode: Mode, atMs: Ms): RoomRefusal | undefined;
  /** A state that a move can be tried on. */
  copy(state: G['state']): G['state'];
  /** It holds no secret unless the whole round is over. */
  view(state: G['state'], isRoundOver: boolean): G['view'];

  scoring(options: G['options'], deal: G['deal']): Scoring<G>;
  /** What a move did, given the state after it. */
  effect(state: G['state'], move: G['move']): Effect;
  /** A player's pace and accuracy. */
  figures(effort: Effort): Figure[];

  computer(options: G['options'], pace: Pace): Computer<G>;
  /** The time to make a claim after calling, in a game that can be played around one screen. */
  callMs?(options: G['options']): Ms;
}

/** The room rules of every game, by its id. */
export type RoomGames = Readonly<Record<string, RoomRules>>;

export interface Scoring<G extends GameTypes> {
  /** The score that finishes the game, where a player may know it. */
  goal?: number;
  /** Added to a racer's time for each mistake. */
  penaltyMs: Ms;
  scoreOf(view: G['view']): number;
}

export interface Effect {
  /** A claim that was judged. */
  claim?: { type: 'found' | 'wrong'; cards: readonly number[] };
  isMistake?: boolean;
  /** The place on a board where the move was made, and whether that is now flagged. */
  mark?: { place: number; isFlagged: boolean };
}

/** What one player did in a round. */
interface Effort {
  score: number;
  mistakes: number;
  /** Those that the game refused too. */
  moves: number;
  timeMs: Ms;
}

/** It is given nothing but the views that a player in its seat would see. */
export interface Computer<G extends GameTypes = GameTypes> {
  /** Called with the first view, and after every move of anyone at its table. */
  see(view: G['view'], atMs: Ms): void;
  /** Its next move unless the game changes first. It must not change what the computer knows. */
  plan(score: number, random: (topic: string) => Random): Plan<G> | undefined;
}

export interface Plan<G extends GameTypes = GameTypes> {
  move: G['move'];
  atMs: Ms;
}
