import { isUnderWay, type RoomSettings } from '../../core/room/types.ts';
import type { ListedRoom } from '../../protocol/room-wire.ts';
import type { Caller } from '../accounts/accounts.ts';
import type { LiveRooms } from './live-rooms.ts';
import { joining } from './opening.ts';
import { listedRooms } from './room-rows.ts';

const ROOMS_SEARCHED = 1000;
const ROOMS_TRIED = 10;

export type WantedGame = Pick<RoomSettings, 'game'> & Partial<RoomSettings>;

/** Seats a player in the fullest listed room that waits for such a game, and gives its code. */
export async function joinWaitingRoom(rooms: LiveRooms, caller: Caller, wanted: WantedGame) {
  const listed = await listedRooms(rooms.store, ROOMS_SEARCHED);
  const fitting = listed.filter((room) => isWaitingFor(room, wanted));
  fitting.sort((one, other) => other.players - one.players);
  for (const { code } of fitting.slice(0, ROOMS_TRIED)) {
    const answer = await (await rooms.find(code))?.ask(caller.playerId, joining(caller));
    if (answer?.refusal === null) return code;
  }
  return undefined;
}

function isWaitingFor(room: ListedRoom, { game, mode, level, variant }: WantedGame): boolean {
  const isSame =
    room.game === game &&
    room.variant === variant &&
    room.mode === (mode ?? room.mode) &&
    room.level === (level ?? room.level);
  return isSame && room.isOpen && !isUnderWay(room.phase);
}
