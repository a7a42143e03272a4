import { InputError } from '../core/result.ts';
import { listed } from '../core/words.ts';
import { definitionOf, type GameId } from '../games/registry.ts';
import type { Category } from '../games/summary.ts';
import type { BoardName, Period } from './wire.ts';

/** Every category of a game that has a ranking, in the order of the menus. */
export function rankedCategories(game: string): Category[] {
  const { levels, deals } = definitionOf(game).ranked;
  const variants = deals.length > 0 ? deals : [''];
  return levels.flatMap((level) => variants.map((variant) => ({ game, level, variant })));
}

/** Throws an InputError if there is no ranking of that level and deal. */
export function rankedCategory(game: string, level: string, deal?: string): Category {
  const { title, ranked } = definitionOf(game);
  const { levels, deals } = ranked;
  if (!levels.includes(level)) {
    throw new InputError(`${title} is ranked and refereed only on ${listed(levels, 'or')}.`);
  }
  if (deals.length === 0) return { game, level, variant: '' };
  const variant = deal ?? deals[0];
  if (!deals.includes(variant)) throw new InputError(`The deal is ${listed(deals, 'or')}.`);
  return { game, level, variant };
}

/** Which ranking a player is looking at. */
export interface RankingChoice {
  game: GameId;
  board: BoardName;
  level: string;
  deal?: string;
  period: Period;
  /** Of a daily, if not today. */
  day?: string;
}
