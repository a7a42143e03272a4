import type { PlayerId, RoomPlayer } from '../../core/room/types.ts';
import { type Badge, PLAYER_COLOURS } from '../room-round.ts';

const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LETTERS = CAPITALS + CAPITALS.toLowerCase();

/** Every client works out the same ones, and a newcomer changes nobody's. */
export function badgesOf(players: readonly RoomPlayer[]): Map<PlayerId, Badge> {
  const free = new Set(LETTERS);
  const badges = new Map<PlayerId, Badge>();
  for (const { id, name } of players.toSorted((a, b) => a.id - b.id)) {
    const ofName = [...name.normalize('NFD').toUpperCase()].find((each) => free.has(each));
    const letter = ofName ?? [...free].at(0) ?? '#';
    free.delete(letter);
    badges.set(id, { id, name, colour: id % PLAYER_COLOURS, letter });
  }
  return badges;
}
