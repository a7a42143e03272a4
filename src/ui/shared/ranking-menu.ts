import { capitalized } from '../../core/words.ts';
import { dailyLevelOf, definitionOf, GAME_IDS } from '../../games/registry.ts';
import { DAY_MS, dayOf } from '../../protocol/days.ts';
import type { RankingChoice } from '../../protocol/rankings.ts';
import { rankedCategories } from '../../protocol/rankings.ts';
import {
  BOARD_LABELS,
  BOARDS,
  type BoardName,
  type Entry,
  PERIODS,
  type Period,
  type Ranking,
} from '../../protocol/wire.ts';
import { describeCategory } from './words.ts';

const SELECTOR_KEYS = ['game', 'board', 'level', 'deal', 'period', 'day'] as const;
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
  const { levels, deals } = definitionOf(game).ranked;
  if (board === 'daily') {
    const day = asked.day || undefined;
    return { game, board, level: dailyLevelOf(game), deal: deals[0], period: 'all', day };
  }
  const [level, deal] = [pick(levels, 'level'), pick(deals, 'deal')];
  return { game, board, level, deal, period: pick(PERIODS, 'period') };
}

export function selectorsOf({ game, board }: RankingChoice): Selector[] {
  const { levels, deals } = definitionOf(game).ranked;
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
    selector('level', levels),
    ...(deals.length > 0 ? [selector('deal', deals)] : []),
    selector('period', PERIODS, (period) => PERIOD_NAMES[period]),
  ];
}

/** Every ranking that fits what was asked for. What is left out matches all. */
export function choicesMatching(asked: Partial<RankingChoice>): RankingChoice[] {
  const all = GAME_IDS.flatMap((game) => {
    const ofBoard = (board: BoardName) =>
      rankedCategories(game).map(({ level, variant }) =>
        choiceFrom({ game, board, level, deal: variant, period: asked.period }),
      );
    const daily = choiceFrom({ game, board: 'daily', day: asked.day });
    return [...ofBoard('offline'), ...ofBoard('refereed'), daily];
  });
  const keys = ['game', 'board', 'level', 'deal', 'day'] as const;
  return all.filter((choice) => keys.every((key) => (asked[key] ?? choice[key]) === choice[key]));
}

export function boardCaption({ board }: RankingChoice): string {
  return `${capitalized(board)}: ${BOARD_LABELS[board]}`;
}

export function describeChoice({ game, level, deal = '', period }: RankingChoice): string {
  const when = period === 'all' ? '' : `, ${PERIOD_NAMES[period].toLowerCase()}`;
  return describeCategory({ game, level, variant: deal }) + when;
}

/** A page of entries, and after them the player's own if it is not among them. */
export function rowsOf({ entries, own }: Ranking): (Entry & { isOwn: boolean })[] {
  const rows = entries.map((entry) => ({ ...entry, isOwn: entry.name === own?.name }));
  return own && !rows.some(({ isOwn }) => isOwn) ? [...rows, { ...own, isOwn: true }] : rows;
}

export const NO_ENTRIES = 'Nobody is ranked here yet.';
