import type { Ms } from './game.ts';
import type { Figure } from './words.ts';

/** Counts that mean something when added up over many games. */
export type Measures = Record<string, number>;

/** What a game works out about one of its finished records. */
export interface Measurement {
  level: string;
  /** What else keeps this game's records apart from others of its level. */
  variant: string;
  penaltyMs: Ms;
  assisted: boolean;
  measures: Measures;
  /** How long each stage of the game took, where it has stages. */
  splitsMs: Ms[];
}

/** One category's games, added up. */
export interface Totals {
  all: Measures;
  /** Of the wins that may set a record, with their number as `games` and their `timeMs`. */
  wins: Measures;
  /** How often each split has come up in games that could set a record, won or not. */
  splitsMs: Record<Ms, number>;
}

/** A statistic, with the name and the number that JSON gives it. */
export interface Statistic extends Figure {
  key: string;
  number: number | null;
}

export function statistic(
  key: string,
  label: string,
  number: number | null,
  show: (number: number | null) => string,
): Statistic {
  return { key, label, number, value: show(number) };
}
