import { sql } from 'kysely';
import type { RoomEvent } from '../../core/room/events.ts';
import type { PlayerId } from '../../core/room/types.ts';
import { inBatches, readStored, type Store, type Tables } from '../database/store.ts';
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

export interface Addition {
  code: string;
  event: StoredEvent;
}

/** Says of each whether it was added. It is not if another event has its number. */
export async function addEvents({ db }: Store, additions: Addition[]): Promise<boolean[]> {
  const rows = additions.map(({ code, event }) => {
    return { code, seq: event.seq, event: JSON.stringify(event) };
  });
  const added = await db
    .insertInto('room_events')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning(['code', 'seq'])
    .execute();
  const keys = new Set(added.map(({ code, seq }) => code + seq));
  return rows.map(({ code, seq }) => keys.delete(code + seq));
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
  return rows.map(eventOf);
}

/** The same for many rooms in one query, which only PostgreSQL takes. */
export async function eventsAfterEach({ db }: Store, seqs: Map<string, number>) {
  const { rows } = await sql<Tables['room_events']>`select later.*
    from unnest(${[...seqs.keys()]}::text[], ${[...seqs.values()]}::integer[]) as known (code, seq),
    lateral (select * from room_events where code = known.code and seq > known.seq
      order by seq limit ${EVENTS_AT_ONCE}) as later
    order by later.seq`.execute(db);
  const found = new Map([...seqs.keys()].map((code) => [code, [] as StoredEvent[]]));
  for (const row of rows) found.get(row.code)?.push(eventOf(row));
  return found;
}

function eventOf({ event, ratings }: { event: string; ratings: string | null }): StoredEvent {
  return readStored(() =>
    ratings ? { ...JSON.parse(event), ratings: JSON.parse(ratings) } : JSON.parse(event),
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
