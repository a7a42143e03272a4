import { ROOM_LIMITS } from '../../core/room/limits.ts';
import type { Room } from '../../core/room/room.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { ListedRoom } from '../../protocol/room-wire.ts';
import { ApiError } from '../api-error.ts';
import { type Database, type Instant, readStored, type Store } from '../database/store.ts';

/** A listed room that nobody follows, such as a script's, drops off the list after this long. */
const LISTED_MS = 5 * 60_000;

/** When a room is cleared, if nothing more happens in it and nobody follows it. */
export function clearsAt(room: Room): Instant {
  const { closesAt } = room.settings;
  if (closesAt !== undefined) return closesAt + LIMITS.closedRaceMs;
  return room.at + (room.people.length > 0 ? LIMITS.idleRoomMs : LIMITS.emptyRoomMs);
}

/** The part of a room's row that follows from its events. */
export function rowOf(code: string, room: Room) {
  const listing = listingOf(code, room);
  return {
    look_at: Math.min(clearsAt(room), room.wakeAt ?? Number.POSITIVE_INFINITY),
    listing: listing ? JSON.stringify(listing) : null,
    listed_until: listing?.closesAt ?? room.at + LISTED_MS,
    can_join: listing?.isOpen ? 1 : 0,
  };
}

function listingOf(code: string, room: Room): ListedRoom | undefined {
  const { game, mode, level, variant, closesAt, isListed, isLocked } = room.settings;
  if (!isListed) return undefined;
  const { phase, isRated, players, host } = room.viewFor(null);
  const hostName = players.find(({ id }) => id === host)?.name;
  const isOpenRace = closesAt !== undefined && phase === 'playing';
  const isAttended = room.people.some(({ isAway }) => !isAway);
  if (hostName === undefined || !(isAttended || isOpenRace)) return undefined;
  // The view also has those who went after their game had ended, so people are counted apart.
  const computers = players.filter(({ pace, status }) => pace && status !== 'left');
  const seated = room.people.length + computers.length;
  return {
    code,
    game: game as ListedRoom['game'],
    mode,
    level,
    variant,
    host: hostName,
    players: seated,
    phase,
    isRated,
    isOpen: !isLocked && seated < ROOM_LIMITS.players,
    closesAt: isOpenRace ? closesAt : undefined,
  };
}

/** Those that can be joined come first, and then the newest. */
export async function listedRooms({ db, now }: Store, most: number): Promise<ListedRoom[]> {
  const rows = await db
    .selectFrom('rooms')
    .select('listing')
    .where('listing', 'is not', null)
    .where(({ or, eb, exists, selectFrom }) =>
      or([
        eb('listed_until', '>', now()),
        exists(selectFrom('room_streams').select('id').whereRef('code', '=', 'rooms.code')),
      ]),
    )
    .orderBy('can_join', 'desc')
    .orderBy('opened_at', 'desc')
    .limit(most)
    .execute();
  return readStored(() => rows.map(({ listing }) => JSON.parse(`${listing}`)));
}

/** Throws if a maker, or the whole server, may have no more rooms. */
export async function checkRoomCount(db: Database, maker: string): Promise<void> {
  const all = db.selectFrom('rooms').select((row) => row.fn.countAll<number>().as('count'));
  const own = await all.where('maker', '=', maker).executeTakeFirstOrThrow();
  if (own.count >= LIMITS.roomsOfMaker) {
    const message = `A player has at most ${LIMITS.roomsOfMaker} rooms. One that everyone has left is soon cleared.`;
    throw new ApiError(409, 'too-many-rooms', message);
  }
  if ((await all.executeTakeFirstOrThrow()).count >= LIMITS.rooms) {
    const message = `This server has its ${LIMITS.rooms} rooms already. Try again later.`;
    throw new ApiError(409, 'too-many-rooms', message);
  }
}
