import { DAY_MS } from './days.ts';

const MINUTE_MS = 60_000;

/** What a server takes. docs/hosting.md states these, and the rates in server/api/rates.ts. */
export const LIMITS = {
  bodyBytes: 1024 * 1024,
  movesInGame: 10_000,
  movesInTurn: 100,
  openGames: 5,
  devices: 20,
  nameLength: 24,
  pageSize: 100,
  pages: 10_000,
  linkCodeMs: 10 * MINUTE_MS,
  linkCodeTries: 5,
  phraseWords: 8,
  /** So many wrong recovery phrases for one name, in so long a time. */
  phraseTries: 5,
  phraseTriesMs: 15 * MINUTE_MS,
  /** A refereed game with no move for this long has been left behind. */
  idleGameMs: 30 * MINUTE_MS,
  /** How long a player who was away can still fetch the end of a refereed game. */
  finishedGameMs: 7 * DAY_MS,
  commandIdLength: 64,
  /** A room's stream says something at least this often. */
  heartbeatMs: 10_000,
};
