import type { GameTypes, Ms } from './game.ts';
import type { Mode, Pace, PlayerId } from './room/types.ts';

export const RECORD_FORMAT = 1;

/** A reader of format 1 would take a shared game for one player's own. */
export const ROOM_RECORD_FORMAT = 2;

/** Where a game's deal came from, which decides whether the game may set a record. */
export const ORIGINS = [
  'fresh',
  'seeded',
  'debugged',
  'retried',
  'refereed',
  'given',
  'foreign',
  'room',
] as const;
export type Origin = (typeof ORIGINS)[number];

export type LoggedAction<G extends GameTypes> = G['move'] | { type: 'resign' };
export type TimedAction<G extends GameTypes> = LoggedAction<G> & {
  atMs: Ms;
  /** Who made it, in a game that a room shared. */
  by?: number;
};

/** How many units of a path make one cell. */
export const PATH_UNITS = 16;

export type PathPoint = [atMs: Ms, x: number, y: number];

/** How the moves were made. Measures read it; the rules never do. */
export interface InputTrack {
  /** Clicks that changed nothing, counted by the type of move that they asked for. */
  wasted: Record<string, number>;
  /** When those clicks came, in another program's game. */
  wastedAtMs?: Ms[];
  /** Where the mouse went, in another program's game. */
  path?: PathPoint[];
}

/** A game as its deal and its timed moves: the one format of saves, history, export and upload. */
export interface GameRecord<G extends GameTypes = GameTypes> {
  format: typeof RECORD_FORMAT | typeof ROOM_RECORD_FORMAT;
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
  room?: RoomPart;
}

/** The record of a game that was not played in a room. */
export interface SoloRecord<G extends GameTypes = GameTypes> extends Omit<GameRecord<G>, 'room'> {
  format: typeof RECORD_FORMAT;
  origin: Exclude<Origin, 'room'>;
}

/** Who played a room's game, and how they did. */
export interface RoomPart {
  mode: Mode;
  /** Whether all won or lost together. */
  isCooperative?: boolean;
  /** The id of the player whose record this is. */
  you: PlayerId;
  players: { id: PlayerId; name: string; score: number; place: number; pace?: Pace }[];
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
