import type { AnyRecord } from '../../../games/registry.ts';
import type { RoomAddress } from '../../../online/rooms/address.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import { lastResult } from '../play/known-game.ts';
import { keepResult } from '../play/last-result.ts';
import { address, route } from '../router.ts';
import { ownServer } from '../storage/host.ts';
import { keepInTab, keptInTab } from '../storage/tab.ts';

export const TOGETHER_ADDRESS = address('together');

/**
 * The visit that outlives a page: on its way from a form to its room, during a replay, and at the
 * result of a game in this tab, which no server keeps.
 */
let held: RoomVisit | undefined;

let replayed: AnyRecord | undefined;

/** Another's game is in no history, so the tab keeps it. */
export function keepToReplay(record: AnyRecord): void {
  replayed = record;
  keepResult(record);
}

export function recordToReplay(id: string): AnyRecord | undefined {
  return replayed?.id === id ? replayed : lastResult(id);
}

export function addressOfRoom({ server, code }: RoomAddress, query = {}): string {
  return address(`room/${code}`, { server: server === ownServer() ? undefined : server, ...query });
}

export function addressOfVisit(visit: RoomVisit, query = {}): string {
  const watch = visit.view.you === null ? 'on' : undefined;
  return addressOfRoom(roomOf(visit), { watch, ...query });
}

/** A room in this tab has an empty server. */
export function roomOf({ remote, local }: RoomVisit): RoomAddress {
  return remote ?? { server: '', code: local?.id ?? '' };
}

export function heldVisit(room: RoomAddress): RoomVisit | undefined {
  return held && addressOfRoom(roomOf(held)) === addressOfRoom(room) ? held : undefined;
}

export function hold(visit: RoomVisit): void {
  if (held !== visit) void held?.close();
  held = visit;
  const name = visit.remote?.seatName;
  if (name) keepInTab(addressOfRoom(roomOf(visit)), name);
}

/** Windows share their seats, so each tab keeps which is its own. */
export function seatOfTab(room: RoomAddress): string | undefined {
  return keptInTab(addressOfRoom(room));
}

export function release(visit: RoomVisit): void {
  if (held === visit) held = undefined;
}

/** Goes into the room that a form leads to. Back then passes over the form. */
export async function enter(arriving: Promise<RoomVisit>): Promise<void> {
  const from = route.peek();
  const visit = await arriving;
  // The player has gone elsewhere meanwhile.
  if (route.peek() !== from) return visit.close();
  hold(visit);
  location.replace(addressOfVisit(visit));
}
