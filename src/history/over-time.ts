import type { Ms } from '../core/game.ts';
import { grouped } from '../core/grouped.ts';
import { least, medianOf, range, ratio } from '../core/numbers.ts';
import type { Column, ProgressRules } from '../core/progress.ts';
import { hasDate, type Summary } from '../games/summary.ts';
import { importsHaveLosses } from './statistics.ts';

/** Some games of one level, added up. Times and trends are of the wins that may set a record. */
export interface Results {
  games: number;
  bestMs: Ms | null;
  medianMs: Ms | null;
  /** Null where losses are not known. */
  winRate: number | null;
  /** The average of each trend, by its key. */
  trends: Record<string, number | null>;
}

interface Period extends Results {
  /** "2022" or "2022-12" */
  name: string;
  /** Halfway between its first game and its last, in milliseconds since 1970. */
  middle: number;
}

/** How a player's games of one level have gone over the years. Every list has the oldest first. */
export interface OverTime extends Results {
  trendColumns: Column[];
  /** Whether it has imported games that the win rate leaves out. */
  leavesOutImports: boolean;
  /** The wins that may set a record, and have a date. */
  wins: Summary[];
  months: Period[];
  years: Period[];
  /** Each best as it fell. */
  bests: Summary[];
  spread: { fromMs: Ms; toMs: Ms; wins: number }[];
  styles: (Results & { name: string })[];
}

const MOST_BARS = 16;
/** The slowest few wins share the last bar, so that one long break cannot squeeze the rest. */
const SHARE_WITH_OWN_BARS = 0.98;
const BAR_WIDTHS_MS = range(6).flatMap((power) => [100, 200, 500].map((ms) => ms * 10 ** power));

/** The games come oldest first. */
export function overTime(games: Summary[], rules: ProgressRules): OverTime {
  const hasLosses = importsHaveLosses(
    games.map(({ outcome }) => outcome),
    games.map(({ origin }) => Number(origin === 'foreign')),
  );
  const trendColumns = rules.columns.filter(({ isTrend }) => isTrend);
  const resultsOf = (some: Summary[]) => addUp(some, trendColumns, hasLosses);
  const periods = (groups: Map<string, Summary[]>) =>
    [...groups].map(([name, some]) => ({ name, middle: middleOf(some), ...resultsOf(some) }));
  const dated = games.filter(hasDate);
  const months = grouped(dated, ({ startedAt }) => monthOf(startedAt));
  const years = new Map<string, Summary[]>();
  for (const [month, some] of months) {
    const year = month.split('-')[0];
    years.set(year, (years.get(year) ?? []).concat(some));
  }
  const wins = games.filter(({ ranked }) => ranked);
  const styles = (rules.styles ?? []).map(({ label, includes }) => ({
    name: label,
    ...resultsOf(games.filter(({ measures }) => includes(measures))),
  }));
  return {
    ...resultsOf(games),
    trendColumns,
    leavesOutImports: !hasLosses && games.some(({ origin }) => origin === 'foreign'),
    wins: dated.filter(({ ranked }) => ranked),
    months: periods(months),
    years: periods(years),
    bests: bestsAmong(wins),
    spread: spreadOf(wins.map(({ scoreMs }) => scoreMs)),
    styles,
  };
}

function monthOf(iso: string): string {
  const date = new Date(iso);
  return `${date.getFullYear()}-${String(date.getMonth() + 1).padStart(2, '0')}`;
}

function middleOf(games: Summary[]): number {
  return (Date.parse(games[0].startedAt) + Date.parse(games[games.length - 1].startedAt)) / 2;
}

function addUp(games: Summary[], columns: Column[], countsImports: boolean): Results {
  const scores: Ms[] = [];
  const totals = columns.map(() => ({ sum: 0, count: 0 }));
  let known = 0;
  let won = 0;
  // One pass, since every game is added up for its month, its year, its style and the whole.
  for (const { ranked, scoreMs, origin, outcome, measures, timeMs } of games) {
    if (countsImports || origin !== 'foreign') {
      known++;
      if (outcome === 'won') won++;
    }
    if (!ranked) continue;
    scores.push(scoreMs);
    for (let column = 0; column < columns.length; column++) {
      const number = columns[column].of(measures, timeMs);
      if (number === null) continue;
      totals[column].sum += number;
      totals[column].count++;
    }
  }
  const trends = columns.map(({ key }, column) => [
    key,
    ratio(totals[column].sum, totals[column].count),
  ]);
  return {
    games: games.length,
    bestMs: least(scores),
    medianMs: medianOf(scores),
    winRate: ratio(won, known),
    trends: Object.fromEntries(trends),
  };
}

function bestsAmong(wins: Summary[]): Summary[] {
  const bests: Summary[] = [];
  for (const win of wins) if (win.scoreMs < (bests.at(-1)?.scoreMs ?? Infinity)) bests.push(win);
  return bests;
}

function spreadOf(scores: Ms[]): OverTime['spread'] {
  if (scores.length === 0) return [];
  const sorted = new Float64Array(scores).sort();
  const [quickest, slow] = [sorted[0], sorted[Math.floor(sorted.length * SHARE_WITH_OWN_BARS)]];
  const width =
    BAR_WIDTHS_MS.find((each) => slow - quickest < each * (MOST_BARS - 1)) ?? slow - quickest;
  const barOf = (ms: Ms) => Math.floor(Math.min(ms, slow) / width) - Math.floor(quickest / width);
  const bars = range(barOf(slow) + 1).map((bar) => {
    const fromMs = (Math.floor(quickest / width) + bar) * width;
    return { fromMs, toMs: fromMs + width, wins: 0 };
  });
  for (const ms of sorted) {
    const bar = bars[barOf(ms)];
    bar.wins++;
    if (ms >= bar.toMs) bar.toMs = Math.floor(ms / width + 1) * width;
  }
  return bars;
}
