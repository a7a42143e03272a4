import { DAY_MS } from './days.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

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
  /** A room's stream says something at least this often. */
  heartbeatMs: 10_000,
  /** A stream whose reader is this far behind is cut off. */
  unreadBytes: 256 * 1024,
  /** In rooms, an account's token that was good this recently is not looked up again. */
  tokenTrustedMs: 5000,
  /** A guest outlasts any room that they have been in. */
  idleGuestMs: 90 * DAY_MS,
  rooms: 10_000,
  roomsOfMaker: 50,
  /** After this many events, a room can only finish its game. */
  roomEvents: 200_000,
  /** How long a room is kept when all have left, when nobody is there, and after an open race. */
  emptyRoomMs: 10 * MINUTE_MS,
  idleRoomMs: 12 * HOUR_MS,
  closedRaceMs: 14 * DAY_MS,
};
