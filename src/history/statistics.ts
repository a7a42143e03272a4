import type { Ms, Outcome } from '../core/game.ts';
import { type Statistic, statistic } from '../core/measures.ts';
import { averagesOf, least, ratio } from '../core/numbers.ts';
import { exactTime, percent } from '../core/words.ts';
import { definitionOf, GAME_IDS, type GameId, isGameId } from '../games/registry.ts';
import { type Category, isSomeoneElses } from '../games/summary.ts';
import { levelFields, otherVariants } from '../games/variants.ts';
import type { History, Series } from './history.ts';

const RECENT_GAMES = 30;

export const NO_GAMES_YET = 'No games yet. Finish one, and it will show here.';

export interface RecentGame {
  outcome: Outcome;
  /** Its score as a part of the slowest recent one, for a ranked win. */
  height: number | null;
}

export interface LevelStatistics {
  category: Category;
  figures: Statistic[];
  /** Oldest first. */
  recent: RecentGame[];
  series: Series;
}

/** The statistics of every category that has been played, in the order of the menus. */
export async function loadStatistics(history: History, game?: string): Promise<LevelStatistics[]> {
  const all = (await history.series()).filter(
    (each) => isGameId(each.game) && each.game === (game ?? each.game),
  );
  return all.sort((a, b) => menuOrder(a) - menuOrder(b)).map(statisticsOf);
}

/** What to say in place of statistics, when no level has any. */
export async function whyNoStatistics(history: History): Promise<string> {
  const latest = await history.summaries({ limit: RECENT_GAMES });
  if (latest.some(isSomeoneElses))
    return 'No game counts yet. Imported games do once you say which names in them are yours.';
  return latest.some(({ origin }) => origin === 'room')
    ? 'No game counts yet. Games in rooms or with the computer are kept, but only solo games count here.'
    : NO_GAMES_YET;
}

export function statisticsJson({ category, figures }: LevelStatistics): Record<string, unknown> {
  const { game, level, variant } = category;
  const numbers = Object.fromEntries(figures.map(({ key, number }) => [key, number]));
  return {
    game,
    ...levelFields(game, level),
    [definitionOf(game).variantKey]: variant,
    ...numbers,
  };
}

/** Recent form in one line: a bar for each time, where shorter is quicker, and x for no win. */
export function sparkline(recent: RecentGame[], bars: string): string {
  const marks = recent.map(({ outcome, height }) => {
    if (height === null) return outcome === 'won' ? 'o' : 'x';
    return bars[Math.round(height * (bars.length - 1))];
  });
  return marks.join('');
}

function menuOrder({ game, level }: Category): number {
  const levels = [definitionOf(game), ...otherVariants(game)].flatMap((each) => each.levels);
  const place = levels.indexOf(level);
  return GAME_IDS.indexOf(game as GameId) * 1000 + (place < 0 ? levels.length : place);
}

/** Most programs save only wins, which tell nothing of how often their player lost. */
export function importsHaveLosses(outcomes: Outcome[], imported: number[]): boolean {
  return outcomes.some((outcome, index) => imported[index] && outcome === 'lost');
}

const winsIn = (outcomes: Outcome[]) => outcomes.filter((outcome) => outcome === 'won').length;

function statisticsOf(series: Series): LevelStatistics {
  const { game, level, variant, outcomes, imported } = series;
  const scores = series.scoresMs.filter((score) => score !== null);
  const known = importsHaveLosses(outcomes, imported)
    ? outcomes
    : outcomes.filter((_, index) => !imported[index]);
  const streak = known.length - 1 - known.findLastIndex((outcome) => outcome !== 'won');
  const { mean, median } = averagesOf(scores);
  const asStreak = (wins: number | null) => (known.length > 0 ? `${wins}` : '-');
  const figures = [
    statistic('played', 'Played', outcomes.length, String),
    statistic('won', 'Won', winsIn(outcomes), String),
    statistic('winRate', 'Win rate', ratio(winsIn(known), known.length), percent),
    statistic('streak', 'Streak', streak, asStreak),
    statistic('bestStreak', 'Best streak', longestStreak(known), asStreak),
    statistic('bestMs', 'Best time', least(scores), exactTime),
    statistic('meanMs', 'Average time', mean, exactTime),
    statistic('medianMs', 'Median time', median, exactTime),
    ...definitionOf(game).statistics(series.totals),
  ];
  return { category: { game, level, variant }, figures, recent: recentOf(series), series };
}

function longestStreak(outcomes: Outcome[]): number {
  let longest = 0;
  let current = 0;
  for (const outcome of outcomes) {
    current = outcome === 'won' ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return longest;
}

function recentOf({ outcomes, scoresMs }: Series): RecentGame[] {
  const scores = scoresMs.slice(-RECENT_GAMES);
  const slowest: Ms = Math.max(1, ...scores.map((score) => score ?? 0));
  return outcomes.slice(-RECENT_GAMES).map((outcome, index) => {
    const score = scores[index];
    return { outcome, height: score === null ? null : score / slowest };
  });
}
