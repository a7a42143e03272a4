import type { PlayerId } from '../core/room/types.ts';

/** How many colours a face has for a room's players. */
export const PLAYER_COLOURS = 8;

/** How a player is told from the others. The letter is one ASCII character, and never hue alone. */
export interface Badge {
  id: PlayerId;
  name: string;
  /** Under PLAYER_COLOURS. */
  colour: number;
  letter: string;
}

/** Whose flag is on a place of a shared board, and whose last move was there. */
export interface PlaceMarks {
  flag?: Badge;
  last?: Badge;
}

/** Cards that have just been taken from a shared table. */
export interface Taken {
  cards: readonly number[];
  by: Badge;
  /** "Ann found a set." */
  text: string;
}

/** What a board needs of the room that its game is played in. */
export interface RoomRound {
  readonly isShared: boolean;
  /** There for a moment. */
  readonly taken: Taken | undefined;
  marksAt(place: number): PlaceMarks | undefined;
  /** How long ago another player's move dealt or moved a card, or changed a cell. */
  changedAgoMs(target: number): number;
  /** What to say beside the game, given what the player's own last move called for. */
  messageWith(own: string): string;
  /** What giving up would cost. */
  readonly giveUpWarning: string;
}
