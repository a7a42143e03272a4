import type { RoomGames } from '../core/room/rules.ts';
import { definitionOf, GAME_IDS } from './registry.ts';

/** A room needs the rules of every game, since its host can change the game. */
export async function loadRoomGames(): Promise<RoomGames> {
  const loading = GAME_IDS.map(async (id) => [id, await definitionOf(id).loadRoomRules()] as const);
  return Object.fromEntries(await Promise.all(loading));
}
