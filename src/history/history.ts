import type { GameTypes, Ms, Outcome } from '../core/game.ts';
import type { Totals } from '../core/measures.ts';
import type { GameRecord, InputTrack, Origin, TimedAction } from '../core/record.ts';
import type { Category, FinishedGame, Summary } from '../games/summary.ts';
import type { Learning } from './learning.ts';
import type { SavedGame } from './save-schema.ts';

export type { SavedGame };

/** What has happened in a game since it was last saved. */
export interface SaveUpdate extends SavedGame {
  /** The session that holds the game. Only it may save or finish it. */
  owner: string;
  /** The record without its log. Sent with the first save, and again when the deal is made. */
  head?: GameRecord;
  /** The place in the log of the first of the new actions. */
  from: number;
  actions: TimedAction<GameTypes>[];
  input?: InputTrack;
}

/** `taken`: another session has the game. `unknown`: its earlier saves are gone, so send it whole. */
export type SaveResult = 'saved' | 'taken' | 'unknown';

/** One page of games, newest first. */
export interface PageQuery {
  category?: Category;
  /** The last game of the page before. */
  before?: Pick<Summary, 'startedAt' | 'id'>;
  limit: number;
}

/** The player's own solo games of one category, oldest first, as a list a field: cheap to load in bulk. */
export interface Series extends Category {
  outcomes: Outcome[];
  /** Null for a game that is not a ranked win. */
  scoresMs: (Ms | null)[];
  /** 1 for another program's game, and 0 for one of ours. */
  imported: number[];
  totals: Totals;
}

/**
 * Where a player's games and settings are kept. Arguments and results are plain JSON, so that it
 * can stand behind HTTP too. Records come back unchecked: callers parse them.
 */
export interface History extends Learning {
  /** Small named values: the settings, and what else a device remembers. */
  preferences(): Promise<Record<string, unknown>>;
  /** A null removes its key. */
  setPreferences(changes: Record<string, unknown>): Promise<void>;

  saveProgress(progress: SaveUpdate): Promise<SaveResult>;
  /** Newest first. */
  savedGames(): Promise<SavedGame[]>;
  /** Takes a saved game over from any other session. Null if it has been finished since. */
  claim(id: string, owner: string): Promise<unknown>;
  /** Swaps a save for its finished game, or for nothing. False if the game was taken over. */
  finish(id: string, owner: string, game: FinishedGame | null): Promise<boolean>;

  /** Keeps those whose ids are new, and says how many that was. */
  add(games: FinishedGame[]): Promise<number>;
  /** Deletes finished games, with all that was worked out from them. */
  forget(ids: string[]): Promise<void>;
  /** Makes other programs' games count under these names, now and when added, and under no other. */
  setOwnNames(names: string[]): Promise<void>;
  summaries(query: PageQuery): Promise<Summary[]>;
  /** Of every finished game, even one whose summary is spoiled. */
  recordIds(): Promise<string[]>;
  /** Null if there is no such game. */
  record(id: string): Promise<unknown>;
  /** The wins that may set a record, best first. */
  fastest(category: Category, limit: number, origin?: Origin): Promise<Summary[]>;
  series(): Promise<Series[]>;
}

/** What a history knows of one game. It has an owner for as long as it has a save. */
export interface Ownership {
  finished: boolean;
  owner?: string;
}

/** Whether a game is unfinished, and either unsaved or saved by this owner. */
export function isHeldBy(ownership: Ownership, owner: string): boolean {
  return !ownership.finished && (ownership.owner ?? owner) === owner;
}

/** The answer that a save is due. Only on `saved` may it be written. */
export function judgeProgress(ownership: Ownership, { owner, head, from }: SaveUpdate): SaveResult {
  if (!isHeldBy(ownership, owner)) return 'taken';
  const isWhole = head !== undefined && from === 0;
  return isWhole || ownership.owner !== undefined ? 'saved' : 'unknown';
}

export const OWN_NAMES_KEY = 'import.ownNames';

/** Reads what is stored under that key. */
export function namesIn(stored: unknown): string[] {
  return Array.isArray(stored) ? stored.filter((name) => typeof name === 'string') : [];
}

export function newestFirst(saves: SavedGame[]): SavedGame[] {
  return saves.toSorted((a, b) => b.savedAt.localeCompare(a.savedAt));
}

/** How far down a level's fastest games to look for the best that came before. */
const DEPTH = 50;

/** The time for a game to beat: the best of its level, or if that is its own, the best before it. */
export async function bestBesides(history: History, game: Summary): Promise<Ms | null> {
  const fastest = await history.fastest(game, DEPTH);
  const isBest = fastest[0]?.id === game.id;
  const rival = fastest.find(({ startedAt }) => !isBest || startedAt < game.startedAt);
  return rival?.scoreMs ?? null;
}

const PAGE_SIZE = 1000;

/** Every game, newest first, a page in memory at a time. */
export async function* allSummaries(
  history: History,
  category?: Category,
): AsyncGenerator<Summary> {
  let before: PageQuery['before'];
  for (;;) {
    const page = await history.summaries({ category, before, limit: PAGE_SIZE });
    yield* page;
    // A short page may only have had a spoiled row left out.
    if (page.length === 0) return;
    const { startedAt, id } = page[page.length - 1];
    before = { startedAt, id };
  }
}
