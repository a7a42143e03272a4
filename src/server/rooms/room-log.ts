import type { RoomEvent } from '../../core/room/events.ts';
import type { PlayerId } from '../../core/room/types.ts';
import { inBatches, insertIfNew, readStored, type Store } from '../database/store.ts';
import type { ShownRating } from './ratings.ts';

export type ShownRatings = Record<PlayerId, ShownRating>;

/** An event, with what only a server knows of it. */
export type StoredEvent = RoomEvent & {
  /** The sender and their id for it, if it came of a command that may be sent again. */
  command?: string;
  /** The ratings to show from here on. */
  ratings?: ShownRatings;
};

/** So many take a few milliseconds to apply, and other requests get in between. */
export const EVENTS_AT_ONCE = 500;

/** False if another server was quicker. */
export function addEvent(store: Store, code: string, event: StoredEvent): Promise<boolean> {
  const row = { code, seq: event.seq, event: JSON.stringify(event) };
  return insertIfNew(store, 'room_events', row);
}

export async function addRatings({ db }: Store, code: string, seq: number, ratings: ShownRatings) {
  await db
    .updateTable('room_events')
    .set({ ratings: JSON.stringify(ratings) })
    .where((row) => row.and({ code, seq }))
    .execute();
}

export async function eventsAfter({ db }: Store, code: string, seq: number) {
  const rows = await db
    .selectFrom('room_events')
    .select(['event', 'ratings'])
    .where('code', '=', code)
    .where('seq', '>', seq)
    .orderBy('seq')
    .limit(EVENTS_AT_ONCE)
    .execute();
  return readStored(() =>
    rows.map(({ event, ratings }): StoredEvent => {
      return ratings ? { ...JSON.parse(event), ratings: JSON.parse(ratings) } : JSON.parse(event);
    }),
  );
}

/** The number of each room's last event. A room that has been cleared is left out. */
export async function lastSeqs({ db }: Store, codes: string[]): Promise<Map<string, number>> {
  const found = new Map<string, number>();
  for (const batch of inBatches(codes)) {
    const rows = await db
      .selectFrom('rooms')
      .select((room) => [
        'code',
        room
          .selectFrom('room_events')
          .select((event) => event.fn.max('seq').as('seq'))
          .whereRef('room_events.code', '=', 'rooms.code')
          .as('seq'),
      ])
      .where('code', 'in', batch)
      .execute();
    for (const { code, seq } of rows) found.set(code, seq ?? 0);
  }
  return found;
}
