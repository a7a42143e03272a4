import type { GameTypes } from '../game.ts';
import type { LoggedAction } from '../record.ts';
import type { Refusal } from '../result.ts';
import type { Mode } from './types.ts';

/** What a room's client knows of one game: how input becomes moves, and the words for them. */
export interface RoomPlay<G extends GameTypes> {
  readonly modes: Record<Mode, { name: string; detail: string }>;
  /** Those paragraphs of the game's own rules that hold in a room too. */
  howToPlay(alone: readonly string[]): string[];
  /** What a score counts, as a column's heading. */
  readonly score: string;
  /** What a player did, to follow their name: "found a set". */
  deeds(options: G['options']): { found?: string; wrong?: string; out: string };
  /** Whether several people can play it around one screen. */
  readonly fitsOneScreen?: true;
  /** How each card or cell stands, by its number. A change tells that a press may be a slip. */
  targetsIn(view: G['view']): ArrayLike<unknown>;
  newInput(mode: Mode): RoomInput<G>;
}

/** One player's input in one round. */
export interface RoomInput<G extends GameTypes> {
  /** Gives the move to send. With none, the action has been taken here. */
  take(
    action: LoggedAction<G>,
    view: G['view'],
  ): Refusal<G['refusal'] | 'refereed'> | { ok: true; move?: LoggedAction<G> };
  /** The room's view, with what is kept here and what can be foreseen of moves on their way. */
  show(view: G['view'], waiting: readonly LoggedAction<G>[]): G['view'];
  /** Drops what is kept here, as the turn passes to someone else at the same screen. */
  clear?(): void;
}
