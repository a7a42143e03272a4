import type { GameTypes, Ms } from './game.ts';

export const RECORD_FORMAT = 1;

/** Where a game's deal came from, which decides whether the game may set a record. */
export const ORIGINS = [
  'fresh',
  'seeded',
  'debugged',
  'retried',
  'refereed',
  'given',
  'foreign',
] as const;
export type Origin = (typeof ORIGINS)[number];

export type LoggedAction<G extends GameTypes> = G['move'] | { type: 'resign' };
export type TimedAction<G extends GameTypes> = LoggedAction<G> & { atMs: Ms };

/** How many units of a path make one cell. */
export const PATH_UNITS = 16;

export type PathPoint = [atMs: Ms, x: number, y: number];

/** How the moves were made. Measures read it; the rules never do. */
export interface InputTrack {
  /** Clicks that changed nothing, counted by the type of move that they asked for. */
  wasted: Record<string, number>;
  /** Where the mouse went, in another program's game. */
  path?: PathPoint[];
}

/** A game as its deal and its timed moves: the one format of saves, history, export and upload. */
export interface GameRecord<G extends GameTypes = GameTypes> {
  format: typeof RECORD_FORMAT;
  id: string;
  game: string;
  version: number;
  startedAt: string;
  origin: Origin;
  options: G['options'];
  deal?: G['deal'];
  log: TimedAction<G>[];
  elapsedMs: Ms;
  input?: InputTrack;
  /** The kind of file that another program's game came from, and the name in it. */
  source?: { format: string; player?: string };
}

/** What is known of a game before its first move. */
export type Setup<G extends GameTypes> = Pick<
  GameRecord<G>,
  'id' | 'startedAt' | 'origin' | 'options' | 'deal' | 'input'
>;

export function countWasted({ wasted }: InputTrack, { type }: { type: string }): void {
  wasted[type] = (wasted[type] ?? 0) + 1;
}

/** Of a union of games, this is a union of records that are told apart by `game`. */
export type RecordOf<G> = G extends GameTypes ? GameRecord<G> & { game: G['id'] } : never;
