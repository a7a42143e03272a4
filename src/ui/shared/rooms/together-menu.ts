import { messageOf } from '../../../core/result.ts';
import { isUnderWay } from '../../../core/room/types.ts';
import { counted } from '../../../core/words.ts';
import type { RoomAddress } from '../../../online/rooms/address.ts';
import type { Rooms } from '../../../online/rooms/rooms.ts';
import {
  computerForm,
  joinForm,
  newRoomForm,
  oneScreenForm,
  quickMatchForm,
  type WayIn,
} from './ways-in.ts';
import { describeRoomGame } from './words.ts';

/** The ways in that are forms. Each is a good last part for an address. */
export type WayKind = 'new' | 'join' | 'quick' | 'computer' | 'screen';

/** A `room` leads to `followLink`, and a `way` to `wayIn`. */
export type TogetherEntry = { label: string; detail: string; group: string } & (
  | { kind: 'room'; address: RoomAddress }
  | { kind: 'way'; way: WayKind }
  | { kind: 'listed' | 'ratings' | 'rankings' | 'account' }
);

const GROUPS = {
  mine: 'Your rooms',
  rooms: 'Rooms',
  here: 'No server needed',
  board: 'Leaderboard',
};

/** It waits for no server. */
export async function togetherMenu(rooms: Rooms): Promise<TogetherEntry[]> {
  const [mine, server] = await Promise.all([rooms.mine(), rooms.server()]);
  const way = (group: string, way: WayKind, label: string, detail: string): TogetherEntry => {
    return { kind: 'way', way, label, detail, group };
  };
  const offered: (TogetherEntry | false)[] = [
    ...mine.map((room): TogetherEntry => {
      const label = room.server ? `Return to ${room.code}` : 'Continue';
      const company = room.isOneScreen ? ', one screen' : ', the computer';
      const words = { label, detail: describeRoomGame(room) + (room.server ? '' : company) };
      return { kind: 'room', address: room, group: GROUPS.mine, ...words };
    }),
    Boolean(server ?? rooms.host) &&
      way(GROUPS.rooms, 'new', 'New room', 'a link for your friends'),
    way(GROUPS.rooms, 'join', 'Join by code', "or by a friend's link"),
    !!server && way(GROUPS.rooms, 'quick', 'Quick match', 'play whoever is there'),
    !!server && { kind: 'listed', label: LISTED, detail: 'join or watch', group: GROUPS.rooms },
    way(GROUPS.here, 'computer', 'Play the computer', 'at four paces'),
    way(GROUPS.here, 'screen', 'Around one screen', 'Set for two to four'),
    { kind: 'rankings', label: 'Rankings', detail: 'the best times', group: GROUPS.board },
    !!server && { kind: 'ratings', label: 'Ratings', detail: 'from rooms', group: GROUPS.board },
    { kind: 'account', label: 'Account', detail: 'your name and devices', group: GROUPS.board },
  ];
  return offered.filter((entry) => entry !== false);
}

export async function wayIn(rooms: Rooms, way: WayKind): Promise<WayIn> {
  switch (way) {
    case 'new':
      return newRoomForm(rooms);
    case 'join':
      return joinForm(rooms);
    case 'quick':
      return quickMatchForm(rooms);
    case 'computer':
      return computerForm(rooms.player);
    case 'screen':
      return oneScreenForm(rooms.player);
  }
}

export const LISTED = 'Listed rooms';

export interface ListedRooms {
  /** Each leads to `followLink`. */
  entries: { label: string; detail: string; address: RoomAddress }[];
  /** Why there are none. */
  note?: string;
}

export async function listedRooms(rooms: Rooms): Promise<ListedRooms> {
  const listed = await rooms.listed().catch(messageOf);
  if (typeof listed === 'string') return { entries: [], note: listed };
  if (listed.length === 0)
    return { entries: [], note: 'No room is listed. Quick match opens one.' };
  const entries = listed.map((room) => {
    const state = isUnderWay(room.phase) ? 'playing' : 'waiting';
    const detail = `${counted(room.players, 'player')}, ${state}`;
    return { label: describeRoomGame(room), detail, address: room };
  });
  return { entries };
}
