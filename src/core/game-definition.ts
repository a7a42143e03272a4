import type { ZodMiniType } from 'zod/mini';
import type { Game, GameTypes, Ms } from './game.ts';
import type { GameRecord } from './record.ts';

import type { Figure } from './words.ts';

export function statistic(
  key: string,
  label: string,
  number: number | null,
  show: (number: number | null) => string,
): Statistic {
  return { key, label, number, value: show(number) };
}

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
  /** How often each split has come up in those wins. */
  splitsMs: Record<Ms, number>;
}

/** A statistic, with the name and the number that JSON gives it. */
export interface Statistic extends Figure {
  key: string;
  number: number | null;
}

export interface LevelChoice {
  id: string;
  detail: string;
}

/** Everything that the rest of the program needs to know about one game. */
export interface GameDefinition<G extends GameTypes> {
  readonly rules: Game<G>;
  readonly title: string;
  readonly tagline: string;
  /** The rules in a few short paragraphs. */
  readonly howToPlay: readonly string[];
  readonly levels: readonly LevelChoice[];
  /** Whether a mistake adds to the time, which makes the score an adjusted time. */
  readonly hasPenalties: boolean;
  /** What JSON calls an measurement's variant. */
  readonly variantKey: string;
  /** Checks a record's game-specific parts: its options, its deal and the shape of its moves. */
  readonly schema: ZodMiniType<Pick<GameRecord<G>, 'options' | 'deal' | 'log'>>;
  levelOf(options: G['options']): string;
  measure(record: GameRecord<G>, finalView: G['view']): Measurement;
  /** The measures of one game, which took the given time. */
  figures(measures: Measures, timeMs: Ms): Figure[];
  statistics(totals: Totals): Statistic[];
}
