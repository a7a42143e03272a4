import type { Game, GameTypes } from '../core/game.ts';
import type { GameDefinition, GameRequest } from '../core/game-definition.ts';
import type { RecordOf } from '../core/record.ts';
import { minesDefinition } from './mines/definition.ts';
import { setDefinition } from './set/definition.ts';

/** Every game. This is the one place that lists them. */
const GAMES = {
  mines: minesDefinition,
  set: setDefinition,
};

type Games = typeof GAMES;
export type GameId = keyof Games;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

type TypesOf<Id extends GameId> = {
  [Each in GameId]: Games[Each]['rules'] extends Game<infer G> ? G : never;
}[Id];
export type AnyGame = TypesOf<GameId>;

/** A record of any game, told apart by `game`. */
export type AnyRecord = RecordOf<AnyGame>;

export type AnyRequest = GameRequest<AnyGame>;

export type BackgroundOf<Id extends GameId> = Awaited<ReturnType<Games[Id]['loadBackground']>>;

/** A union of types as one type that has the members of them all. */
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

export const GAME_SETTINGS: Merged<Games[GameId]['settings']> = Object.assign(
  {},
  ...GAME_IDS.map((game) => GAMES[game].settings),
);

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(GAMES, id);
}

/** For code that treats all games alike. */
export function definitionOf(id: string): GameDefinition<GameTypes> {
  if (!isGameId(id)) throw new RangeError(`No game is called ${id}`);
  return GAMES[id];
}

export function dailyLevelOf(game: string): string {
  const { levelOf, dailyOptions } = definitionOf(game);
  return levelOf(dailyOptions);
}

export function dailyRequest(game: GameId): AnyRequest {
  return { game, level: dailyLevelOf(game), refereed: true, daily: true };
}
