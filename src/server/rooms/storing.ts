import type { RoomEvent } from '../../core/room/events.ts';
import { inQuickTransaction, type Store } from '../database/store.ts';
import type { EventWriter } from './event-writer.ts';
import { currentRatings, rateGame, type ShownRating } from './ratings.ts';
import type { RoomCopy } from './room-copy.ts';
import { addEvents, addRatings, type ShownRatings, type StoredEvent } from './room-log.ts';
import { rowOf } from './room-rows.ts';

/** In a private room, nothing that the room's row says can be made urgent by one of these. */
const ROUTINE = new Set<RoomEvent['type']>(['moved', 'refused', 'reacted', 'away', 'back']);

/**
 * Stores an event and applies it, unless another server has stored one with its number. If it
 * throws, the copy may be ahead of the database.
 */
export async function storeEvent(
  { store, writer }: { store: Store; writer: EventWriter },
  code: string,
  copy: RoomCopy,
  event: StoredEvent,
) {
  if (ROUTINE.has(event.type) && !copy.room.settings.isListed && !copy.isRating) {
    const isAdded = await writer.add({ code, event });
    if (isAdded) copy.apply(event);
    return isAdded;
  }
  return inQuickTransaction(store, (store) => storeWithEffects(store, code, copy, event));
}

/** For a transaction, so that a game is never over and yet unrated. */
export async function storeWithEffects(
  store: Store,
  code: string,
  copy: RoomCopy,
  event: StoredEvent,
): Promise<boolean> {
  const { room, isRating: wasRating } = copy;
  const phaseBefore = room.phase;
  const [isAdded] = await addEvents(store, [{ code, event }]);
  if (!isAdded) return false;
  copy.apply(event);
  const isMove = event.type === 'moved' || event.type === 'refused';
  if (isMove && room.phase === phaseBefore) return true;

  const ratings =
    wasRating && room.phase === 'over'
      ? await rateRound(store, copy)
      : await ratingsToShow(store, copy, event);
  if (ratings) {
    await addRatings(store, code, event.seq, ratings);
    copy.showRatings(ratings);
  }
  await store.db.updateTable('rooms').set(rowOf(code, room)).where('code', '=', code).execute();
  return true;
}

async function rateRound(store: Store, { room }: RoomCopy): Promise<ShownRatings | undefined> {
  const results = room.results();
  if (!results?.isRated) return undefined;
  const placed = results.players.flatMap(({ id, person, place }) =>
    person !== undefined && place !== null ? [{ id, person, place }] : [],
  );
  const places = new Map(placed.map(({ person, place }) => [person, place]));
  return byPlayerId(placed, await rateGame(store, results.settings, places));
}

/** A listed room shows its players' ratings in its lobby, and reads them again at each start. */
async function ratingsToShow(store: Store, { room, ratings }: RoomCopy, { type }: RoomEvent) {
  const isInLobby = room.phase === 'lobby' && (type === 'joined' || type === 'changed');
  if (!isInLobby && type !== 'started') return undefined;
  if (!room.settings.isListed) return ratings && {};
  const { people, settings } = room;
  const persons = people.map(({ person }) => person);
  return byPlayerId(people, await currentRatings(store, settings, persons));
}

function byPlayerId(
  players: { id: number; person: string }[],
  ratings: Map<string, ShownRating>,
): ShownRatings {
  const shown: ShownRatings = {};
  for (const { id, person } of players) {
    const rating = ratings.get(person);
    if (rating) shown[id] = rating;
  }
  return shown;
}
