import type { SavedGame } from '../history/history.ts';
import type { Ending } from './ending.ts';
import type { AnySession, RefereedRequest } from './game-session.ts';

/** All that a device keeps of a leaderboard is among its preferences, under this prefix. */
export const ONLINE_PREFIX = 'leaderboard.';
export const ACCOUNT_KEY = `${ONLINE_PREFIX}account`;
export const REFEREED_PREFIX = `${ONLINE_PREFIX}game.`;

/** Where a finished game stands on the leaderboard. */
export interface RankReport {
  text: string;
  /** A daily's result, as a line to pass on. */
  share?: string;
}

/** What a player needs of a leaderboard. It is loaded only for those who have joined one. */
export interface Online {
  start(request: RefereedRequest): Promise<AnySession>;
  resume(id: string): Promise<AnySession>;
  /** The record behind an entry, unchecked. Null if there is none. */
  record(id: string): Promise<unknown>;
  /** Uploads the game if it is a new best, and then looks up the ranking. It never fails. */
  rankReport(session: AnySession, ending: Ending): Promise<RankReport | undefined>;
}

/** The unfinished games that a server holds for this device. */
export function refereedSaves(preferences: Record<string, unknown>): SavedGame[] {
  return Object.entries(preferences)
    .filter(([key, save]) => key.startsWith(REFEREED_PREFIX) && Object(save).savedAt)
    .map(([, save]) => save as SavedGame);
}
