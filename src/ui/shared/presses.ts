// A press belongs to what was on the screen when it began, and never to what came up under it.

import type { RoomRound } from '../../session/room-round.ts';

/** What desktops allow for a double click. */
const DOUBLE_PRESS_MS = 500;

/** No one sees a new button and aims at it in less, so a sooner press was meant for the game. */
export const UNSEEN_MS = 400;

export interface Press {
  x: number;
  y: number;
  atMs: number;
}

/** `slop` is how far a hand may drift between the two, in the face's own units. */
export function isDoublePress(first: Press, second: Press, slop: number): boolean {
  const drift = Math.hypot(second.x - first.x, second.y - first.y);
  return second.atMs - first.atMs < DOUBLE_PRESS_MS && drift <= slop;
}

/** Whether another player has only just changed a card or a cell, so a press was not meant for it. */
export function isUnseen(room: RoomRound | undefined, target: number): boolean {
  return room !== undefined && room.changedAgoMs(target) < UNSEEN_MS;
}
