const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;

/** What a room allows. How fast requests may come is for its server to limit. */
export const ROOM_LIMITS = {
  players: 50,
  computers: 8,
  /** How many different players can come and go in the life of a room. */
  comers: 500,
  rounds: 200,
  /** The latest rounds, whose records can still be had. */
  roundsKept: 3,
  /** Of one player from one start to the next, refused ones included. */
  moves: 5000,
  moveIdLength: 64,
  nameLength: 24,
  news: 30,
  reactionGapMs: SECOND,
  countdownMs: 3 * SECOND,
  firstLockOutMs: 3 * SECOND,
  lockOutGrowthMs: 2 * SECOND,
  /** A host who is away for this long hands over, except in a room with a closing time. */
  hostAwayMs: MINUTE,
  /** A game in which nobody moves for this long is given up. */
  idleMs: 10 * MINUTE,
  longestOpenMs: 31 * DAY,
} as const;
