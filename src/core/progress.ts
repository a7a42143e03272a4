import type { Ms } from './game.ts';
import type { Measures } from './measures.ts';
import { medianOf, sum } from './numbers.ts';
import type { Technique } from './teaching.ts';
import { roughTime, type Table } from './words.ts';

/** The moment before one action of a log, and the time that it cost. */
export interface Cost {
  /** Left out where the cost is spread over the whole game. */
  step?: number;
  costMs: Ms;
}

/** Where the time went in one game. It is worked out once, and kept. */
export interface Breakdown {
  /** The thinking before each move, by the technique that the move needed. */
  thinksMs: Record<string, Ms[]>;
  /** Counts and times that can be added up over many games. */
  sums: Measures;
  /** The costliest moment of each technique, and of each other way to lose time. */
  worst: Record<string, Cost>;
}

/** Something that a player could get better at. */
export interface Saving {
  /** The key of its examples among a breakdown's `worst`. */
  cause: string;
  title: string;
  /** The evidence, in a sentence. */
  text: string;
  /** Over all the games. */
  totalMs: Ms;
  /** The technique whose drills help. */
  drill: string;
}

/** A number that each game has, for the table of games. */
export interface Column {
  /** What JSON and `--sort` call it. */
  key: string;
  label: string;
  of(measures: Measures, timeMs: Ms): number | null;
  show(number: number | null): string;
  /** Whether it tells of skill, and so is followed over the months. */
  isTrend?: boolean;
  isLowBetter?: boolean;
}

/** What a game says of a player's progress. */
export interface ProgressRules {
  readonly columns: readonly Column[];
  /** Ways of playing that are worth comparing. */
  readonly styles?: readonly { label: string; includes(measures: Measures): boolean }[];
  readonly techniques: readonly Technique[];
  /** What the times of its techniques are called. */
  readonly techniquesTitle: string;
  /** All that the games give reason to suggest, in any order. */
  savings(games: Breakdown[]): Saving[];
  tables(games: Breakdown[]): Table[];
}

/** A longer pause is a break. It counts as this long, so that it cannot swamp an average. */
const LONGEST_THINK_MS = 60_000;

/** With fewer moves than this, or a smaller difference than so many standard errors, it may be chance. */
export const FEWEST_MOVES = 10;
const STANDARD_ERRORS = 2;

export function emptyBreakdown(): Breakdown {
  return { thinksMs: {}, sums: {}, worst: {} };
}

export function addThink(breakdown: Breakdown, technique: string, { step, costMs }: Cost): void {
  const thinkMs = Math.min(Math.round(costMs), LONGEST_THINK_MS);
  breakdown.thinksMs[technique] ??= [];
  breakdown.thinksMs[technique].push(thinkMs);
  keepWorst(breakdown, technique, { step, costMs: thinkMs });
}

/** Counts a cause under its own name, and its time under that name with `Ms`. */
export function addCost(breakdown: Breakdown, cause: string, cost: Cost, count = 1): void {
  const { sums } = breakdown;
  const costMs = Math.round(cost.costMs);
  sums[cause] = (sums[cause] ?? 0) + count;
  sums[`${cause}Ms`] = (sums[`${cause}Ms`] ?? 0) + costMs;
  keepWorst(breakdown, cause, { step: cost.step, costMs });
}

function keepWorst({ worst }: Breakdown, cause: string, cost: Cost): void {
  if (cost.costMs > (worst[cause]?.costMs ?? 0)) worst[cause] = cost;
}

export const totalOf = (games: Breakdown[], name: string) =>
  sum(games.map(({ sums }) => sums[name] ?? 0));

export function thinksOf(games: Breakdown[], technique: string): Ms[] {
  return ([] as Ms[]).concat(...games.map(({ thinksMs }) => thinksMs[technique] ?? []));
}

/** The techniques that clearly take longer than the easiest, and the time that this adds up to. */
export function slowTechniques(
  games: Breakdown[],
  techniques: readonly Technique[],
  easiest: { id: string; name: string },
): Saving[] {
  const usual = meanAndError(thinksOf(games, easiest.id));
  if (usual.count < FEWEST_MOVES) return [];
  return techniques.flatMap(({ id, title }): Saving[] => {
    if (id === easiest.id) return [];
    const { count, mean, error } = meanAndError(thinksOf(games, id));
    const extraMs = mean - usual.mean;
    const isClear = extraMs > STANDARD_ERRORS * Math.hypot(error, usual.error);
    if (count < FEWEST_MOVES || !isClear) return [];
    const text = `It came up ${count} times, and took you ${roughTime(mean)} on average, against ${roughTime(usual.mean)} for ${easiest.name}.`;
    // A pattern's name is numbers, which would run on from its place in a list.
    const named = /^\d/.test(title) ? `The ${title} pattern` : title;
    return [{ cause: id, title: named, text, totalMs: extraMs * count, drill: id }];
  });
}

function meanAndError(times: Ms[]) {
  const count = times.length;
  const mean = sum(times) / count;
  const variance = sum(times.map((time) => (time - mean) ** 2)) / (count - 1);
  return { count, mean, error: Math.sqrt(variance / count) };
}

/** Those that came up at all, the easiest first. */
export function techniqueTimes(games: Breakdown[], techniques: readonly Technique[]) {
  return techniques.flatMap(({ id, title }) => {
    const times = thinksOf(games, id);
    const median = medianOf(times);
    if (median === null) return [];
    return { technique: id, title, count: times.length, medianMs: median, totalMs: sum(times) };
  });
}
