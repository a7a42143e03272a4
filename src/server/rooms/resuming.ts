import type { Person } from '../../core/room/events.ts';
import type { RoomGames } from '../../core/room/rules.ts';
import type { RoomView } from '../../core/room/types.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { streamEvent } from '../../protocol/room-stream.ts';
import type { Cost } from '../api/cost.ts';
import type { Store } from '../database/store.ts';
import { RoomCopy } from './room-copy.ts';
import { eventsAfter } from './room-log.ts';

/** What a reader missed is found by replaying the room, which is too slow for one with more. */
export const MOST_REPLAYED = 2000;

export interface Resumption {
  code: string;
  person: Person | null;
  /** The last event that the reader has, by their own word. */
  lastSeq: number | undefined;
  cost: Cost;
}

/** The events that bring a reader up to a view: each one that they missed, or else that view whole. */
export async function eventsUpTo(
  view: RoomView,
  { code, person, lastSeq, cost }: Resumption,
  { store, games }: { store: Store; games: RoomGames },
): Promise<string> {
  if (lastSeq === view.seq) return '';
  const whole = streamEvent(undefined, view);
  if (!lastSeq || lastSeq > view.seq || view.seq > MOST_REPLAYED) return whole;

  cost.movesReplayed += view.seq;
  let copy: RoomCopy | undefined;
  let before: RoomView | undefined;
  let text = '';
  for (;;) {
    const events = await eventsAfter(store, code, copy?.room.seq ?? 0);
    if (events.length === 0) return whole;
    for (const event of events) {
      if (copy) copy.apply(event);
      else copy = new RoomCopy(games, event);
      if (event.seq < lastSeq) continue;
      const next = copy.viewFor(person);
      if (before) text += streamEvent(before, next);
      before = next;
      if (text.length > LIMITS.unreadBytes / 2) return whole;
      if (event.seq === view.seq) return text;
    }
  }
}
