import * as z from 'zod/mini';
import { keepSound } from '../core/schema.ts';
import type { AnyRequest } from '../games/registry.ts';
import type { SavedGame } from '../history/history.ts';
import { savedGameSchema } from '../history/history.ts';
import type { Ending } from './ending.ts';
import type { GameSession } from './game-session.ts';

/** All that a device keeps of a leaderboard is among its preferences, under this prefix. */
export const ONLINE_PREFIX = 'leaderboard.';
export const ACCOUNT_KEY = `${ONLINE_PREFIX}account`;
export const REFEREED_PREFIX = `${ONLINE_PREFIX}game.`;

/** Where a finished game stands on the leaderboard. */
export interface RankReport {
  text: string;
  /** A daily's result, as a line to pass on. */
  share?: string;
  /** Whether it only says that the leaderboard is being asked. */
  isAsking?: boolean;
}

/** What a player needs of a leaderboard. It is loaded only for those who have joined one. */
export interface Online {
  readonly games: {
    /** Undefined for a daily whose server is out of reach. */
    start(request: AnyRequest): Promise<GameSession | undefined>;
    resume(id: string): Promise<GameSession>;
    discard(id: string): Promise<void>;
  };
  /** The record behind an entry, unchecked. Null if there is none. */
  record(id: string): Promise<unknown>;
  /** Uploads the game if it is a new best, and says where it stands as that changes. It never fails. */
  watchRank(
    session: GameSession,
    ending: Ending,
    show: (report: RankReport) => void,
  ): Promise<void>;
}

export const storedAccount = z.object({ url: z.string(), token: z.string(), name: z.string() });
export type Account = z.output<typeof storedAccount>;

export function accountIn(preferences: Record<string, unknown>): Account | undefined {
  return storedAccount.safeParse(preferences[ACCOUNT_KEY]).data;
}

/** The unfinished games that a server holds for this device. */
export function refereedSaves(preferences: Record<string, unknown>): SavedGame[] {
  // A game in play is noted once more after its device has been signed out.
  if (!accountIn(preferences)) return [];
  const keys = Object.keys(preferences).filter((key) => key.startsWith(REFEREED_PREFIX));
  return keepSound(
    savedGameSchema,
    keys.map((key) => preferences[key]),
  );
}
