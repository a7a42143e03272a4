import type { PlayerId, RoomView } from '../../core/room/types.ts';
import { type Badge, PLAYER_COLOURS } from '../room-round.ts';

const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LETTERS = CAPITALS + CAPITALS.toLowerCase();

/** Around one screen. In every layout these are kept from the cards, for commands that a room lacks. */
const CALL_KEYS = 'NPHM';

/** Every client works out the same ones, and a newcomer changes nobody's. */
export function badgesOf({ players, hasCalls }: RoomView): Map<PlayerId, Badge> {
  const free = new Set(LETTERS);
  const badges = new Map<PlayerId, Badge>();
  for (const { id, name } of players.toSorted((a, b) => a.id - b.id)) {
    const ofName = [...name.normalize('NFD').toUpperCase()].find((each) => free.has(each));
    const letter = hasCalls ? CALL_KEYS[badges.size] : (ofName ?? [...free].at(0) ?? '#');
    free.delete(letter);
    badges.set(id, { id, name, colour: id % PLAYER_COLOURS, letter });
  }
  return badges;
}
