import { InputError } from '../core/result.ts';
import { splitLevel } from '../core/variants.ts';
import { listed } from '../core/words.ts';
import { dailyLevelOf, definitionOf, GAME_IDS, type GameId } from '../games/registry.ts';
import type { Category } from '../games/summary.ts';
import type { BoardName, Period, RankingName } from './wire.ts';

/** Every category of a game that has a ranking, in the order of the menus. */
export function rankedCategories(game: string): Category[] {
  const { levels, deals } = definitionOf(game).ranked;
  const variants = deals.length > 0 ? deals : [''];
  return levels.flatMap((level) => variants.map((variant) => ({ game, level, variant })));
}

/** The ids of a variant's ranked levels, or of the usual game's. */
export function rankedLevels(game: string, variant?: string): string[] {
  return definitionOf(game).ranked.levels.filter((id) => splitLevel(id).variant === variant);
}

/** Throws an InputError if there is no ranking of that level and deal. */
export function rankedCategory(game: string, level: string, deal?: string): Category {
  const { title, ranked } = definitionOf(game);
  const { levels, deals } = ranked;
  if (!levels.includes(level)) {
    throw new InputError(
      `${title} is ranked and refereed only on ${listed(rankedLevels(game), 'or')}.`,
    );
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
  /** Left out for the usual game. The level's id names it too. */
  variant?: string;
  level: string;
  deal?: string;
  period: Period;
  /** Of a daily, if not today. */
  day?: string;
}

/** Every ranking of all time, and today's dailies. */
export function allRankings(): RankingChoice[] {
  return GAME_IDS.flatMap((game) => {
    const choice = (board: BoardName, level: string, deal?: string): RankingChoice => ({
      game,
      board,
      variant: splitLevel(level).variant,
      level,
      deal: deal || undefined,
      period: 'all',
    });
    const ofBoard = (board: BoardName) =>
      rankedCategories(game).map(({ level, variant }) => choice(board, level, variant));
    const daily = choice('daily', dailyLevelOf(game), definitionOf(game).ranked.deals[0]);
    return [...ofBoard('offline'), ...ofBoard('refereed'), daily];
  });
}

/** Whether two are of one board, game, level and deal, whatever their period or day. */
export function sameBoard(one: RankingName, other: RankingName): boolean {
  return (['board', 'game', 'level', 'deal'] as const).every((key) => one[key] === other[key]);
}
