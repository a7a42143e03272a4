import { clamp } from '../../core/numbers.ts';
import { levelId, splitLevel } from '../../core/variants.ts';
import { capitalized } from '../../core/words.ts';
import { dailyLevelOf, definitionOf, GAME_IDS } from '../../games/registry.ts';
import { otherVariants } from '../../games/variants.ts';
import type { Leaderboard } from '../../online/leaderboard.ts';
import { DAY_MS, dayOf } from '../../protocol/days.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { RankingChoice } from '../../protocol/rankings.ts';
import { allRankings, rankedLevels } from '../../protocol/rankings.ts';
import {
  BOARD_LABELS,
  BOARDS,
  type Entry,
  PERIODS,
  type Period,
  type Ranking,
} from '../../protocol/wire.ts';
import { describeCategory, levelName, variantName } from './words.ts';

const SELECTOR_KEYS = ['game', 'board', 'variant', 'level', 'deal', 'period', 'day'] as const;
export type SelectorKey = (typeof SELECTOR_KEYS)[number];

/** One way in which rankings differ, for a face to offer. */
export interface Selector {
  key: SelectorKey;
  label: string;
  options: { value: string; label: string }[];
}

const PERIOD_NAMES: Record<Period, string> = { all: 'All time', '30d': 'Last 30 days' };

const yesterday = () => dayOf(Date.now() - DAY_MS);

/** Whether its entries can be watched yet. */
export function isWatchable({ board, day }: RankingChoice): boolean {
  return board !== 'daily' || day !== undefined;
}

/** The ranking nearest to what was asked for. */
export function choiceFrom(asked: Partial<Record<SelectorKey, string | null>>): RankingChoice {
  const pick = <T extends string>(values: readonly T[], key: SelectorKey) =>
    values.find((value) => value === asked[key]) ?? values[0];
  const game = pick(GAME_IDS, 'game');
  const board = pick(BOARDS, 'board');
  const { deals } = definitionOf(game).ranked;
  if (board === 'daily') {
    const day = asked.day || undefined;
    return { game, board, level: dailyLevelOf(game), deal: deals[0], period: 'all', day };
  }
  const named = splitLevel(asked.level ?? '');
  const variant = otherVariants(game).find(({ id }) => id === (asked.variant ?? named.variant))?.id;
  const levels = rankedLevels(game, variant);
  const level = levels.find((id) => id === levelId(named.level, variant)) ?? levels[0];
  return {
    game,
    board,
    variant,
    level,
    deal: pick(deals, 'deal'),
    period: pick(PERIODS, 'period'),
  };
}

/** The page nearest to what was asked for. */
export function pageFrom(asked: string | null): number {
  return clamp(Math.floor(Number(asked)) || 1, 1, LIMITS.pages);
}

/** The rankings that have entries, with today's dailies first. A face opens on the first. */
export async function rankingsToOffer(leaderboard: Leaderboard): Promise<RankingChoice[]> {
  await leaderboard.sendBriefly();
  const all = await leaderboard.rankingsWithEntries();
  const isDaily = ({ board }: RankingChoice) => board === 'daily';
  return [...all.filter(isDaily), ...all.filter((choice) => !isDaily(choice))];
}

export function selectorsOf({ game, board, variant }: RankingChoice): Selector[] {
  const {
    ranked: { deals },
    variants,
  } = definitionOf(game);
  const variantIds = ['', ...otherVariants(game).map(({ id }) => id)];
  const selector = <T extends string>(
    key: SelectorKey,
    values: readonly T[],
    name = (value: T) => capitalized(value),
  ) => ({
    key,
    label: capitalized(key),
    options: values.map((value) => ({ value, label: name(value) })),
  });
  const always = [
    selector('game', GAME_IDS, (id) => definitionOf(id).title),
    selector('board', BOARDS),
  ];
  if (board === 'daily') {
    return [...always, selector('day', ['', yesterday()], (day) => (day ? 'Yesterday' : 'Today'))];
  }
  return [
    ...always,
    ...(variants
      ? [selector('variant', variantIds, (id) => variantName(id || variants.usual))]
      : []),
    selector('level', rankedLevels(game, variant), (id) => levelName(splitLevel(id).level)),
    ...(deals.length > 0 ? [selector('deal', deals)] : []),
    selector('period', PERIODS, (period) => PERIOD_NAMES[period]),
  ];
}

/** Every ranking that fits what was asked for. What is left out matches all, but for the variant. */
export function choicesMatching(asked: Partial<RankingChoice>): RankingChoice[] {
  const all = allRankings().map((choice) =>
    choiceFrom({ ...choice, period: asked.period, day: asked.day }),
  );
  const keys = ['game', 'board', 'level', 'deal', 'day'] as const;
  return all.filter(
    (choice) =>
      choice.variant === asked.variant &&
      keys.every((key) => (asked[key] ?? choice[key]) === choice[key]),
  );
}

export function boardCaption({ board }: RankingChoice): string {
  return `${capitalized(board)}: ${BOARD_LABELS[board]}`;
}

export function describeChoice({ game, level, deal = '', period }: RankingChoice): string {
  const when = period === 'all' ? '' : `, ${PERIOD_NAMES[period].toLowerCase()}`;
  return describeCategory({ game, level, variant: deal }) + when;
}

/** One line that tells a ranking from every other. */
export function rankingTitle(choice: RankingChoice): string {
  const { game, board, day } = choice;
  if (board !== 'daily') return `${describeChoice(choice)}, ${board}`;
  return `${definitionOf(game).title}, ${day ? `the daily of ${day}` : "today's daily"}`;
}

/** A page of entries, and after them the player's own if it is not among them. */
export function rowsOf({ entries, own }: Ranking): (Entry & { isOwn: boolean })[] {
  const rows = entries.map((entry) => ({ ...entry, isOwn: entry.name === own?.name }));
  return own && !rows.some(({ isOwn }) => isOwn) ? [...rows, { ...own, isOwn: true }] : rows;
}

export const NO_ENTRIES = 'Nobody is ranked here yet.';

export function emptyPageText(page: number): string {
  return page === 1 ? NO_ENTRIES : 'The ranking ends before this page.';
}
