import type { Ms } from './game.ts';
import type { Figure } from './words.ts';

/** A remark on the position just before one action of a log. */
export interface Note<Marks = unknown> {
  /** How many actions came before. */
  step: number;
  atMs: Ms;
  tone: 'mistake' | 'risk' | 'slow' | 'plain';
  title: string;
  /** It stands alone, and names places in words. */
  text: string;
  /** The reasoning behind it, a line a step, for a face that can't draw it. */
  steps?: string[];
  /** The simplest technique that found a sure move here. */
  technique?: string;
  /** What a face that draws the game highlights. */
  marks?: Marks;
  /** How much there is to learn from it. At 0 it is never among the leading moments. */
  weight: number;
}

/** How fast a game went, in stretches of equal length. */
export interface GamePace {
  /** What a speed is counted in. */
  unit: string;
  /** `atMs` is when each one ended. */
  stretches: { atMs: Ms; speed: number }[];
}

/** What there is to say of a finished game. */
export interface Review<Marks = unknown> {
  headline: string;
  /** In the order of play. */
  notes: Note<Marks>[];
  figures: Figure[];
  /** Left out of a game too short to have one. */
  pace?: GamePace;
  /** All of it as data, for `deduce review --json`. */
  data: Record<string, unknown>;
}

const MOMENTS = 3;

/** The few notes most worth learning from, in the order of play: the weightiest of each tone first. */
export function momentsOf<Marks>({ notes }: Review<Marks>): Note<Marks>[] {
  const ranked = notes.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
  const tones = [...new Set(ranked.map(({ tone }) => tone))];
  const leaders = tones.flatMap((tone) => ranked.find((note) => note.tone === tone) ?? []);
  return [...new Set([...leaders, ...ranked])].slice(0, MOMENTS).sort((a, b) => a.step - b.step);
}

export const NO_MOMENTS = 'No mistake, guess or long pause stands out.';

/** How a player does with one kind of find. */
export interface Habit {
  kind: string;
  found: number;
  medianMs: Ms | null;
  /** How many they would have found by taking any that was there at random. */
  byChance: number;
  /** How far the finds are from that, in standard deviations. */
  deviation: number;
}

export interface Habits {
  games: number;
  kinds: Habit[];
  /** The few things worth saying. */
  findings: string[];
}
