import { hasTexts } from '../core/has-texts.ts';
import type { AnyRequest } from '../games/registry.ts';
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

export interface Account {
  url: string;
  token: string;
  name: string;
}

export function asAccount(stored: unknown): Account | undefined {
  if (!hasTexts(stored, 'url', 'token', 'name')) return undefined;
  const { url, token, name } = stored;
  return { url, token, name };
}

export function accountIn(preferences: Record<string, unknown>): Account | undefined {
  return asAccount(preferences[ACCOUNT_KEY]);
}
