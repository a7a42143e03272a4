import type { GameTypes } from '../core/game.ts';
import type { GameDefinition } from '../core/game-definition.ts';
import { minesDefinition } from './mines/definition.ts';
import { setDefinition } from './set/definition.ts';

const CATALOGUE = {
  mines: minesDefinition,
  set: setDefinition,
};

export type GameId = keyof typeof CATALOGUE;
export const GAME_IDS = Object.keys(CATALOGUE) as GameId[];

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(CATALOGUE, id);
}

/** A game's definition, for code that treats all games alike. */
export function definitionOf(id: string): GameDefinition<GameTypes> {
  if (!isGameId(id)) throw new RangeError(`No game is called ${id}`);
  return CATALOGUE[id];
}
