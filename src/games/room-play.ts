import type { GameTypes } from '../core/game.ts';
import type { RoomPlay } from '../core/room/play.ts';
import { minesRoomPlay } from './mines/room-play.ts';
import type { GameId } from './registry.ts';
import { setRoomPlay } from './set/room-play.ts';

/** Apart from the registry, so that only those who enter a room load it. */
const ROOM_PLAY: Record<GameId, RoomPlay<GameTypes>> = { mines: minesRoomPlay, set: setRoomPlay };

export function roomPlayOf(game: string): RoomPlay<GameTypes> {
  return ROOM_PLAY[game as GameId];
}
