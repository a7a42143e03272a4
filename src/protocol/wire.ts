import * as z from 'zod/mini';
import { OUTCOMES } from '../core/game.ts';
import { gameTime, listOf, shownText, wholeNumber } from '../core/schema.ts';
import { recordId } from '../games/parse-record.ts';
import { GAME_IDS } from '../games/registry.ts';
import { LIMITS } from './limits.ts';

export const word = z.string().check(z.regex(/^[\w-]{1,32}$/));
export const typedName = z.string().check(z.maxLength(200));
export const shownName = shownText(200);
export const instant = z.iso.datetime();
export const game = z.enum(GAME_IDS);

const DEVICE_KINDS = ['terminal', 'browser'] as const;
export type DeviceKind = (typeof DEVICE_KINDS)[number];
const deviceKind = z.optional(z.enum(DEVICE_KINDS));

export const failure = z.object({ error: z.object({ code: word, message: shownText(500) }) });

/** The one refusal after which a client stops sending a record. */
export const INVALID_RECORD = 'invalid-record';

/** The refusal after which a device is signed out. */
export const UNKNOWN_TOKEN = 'unknown-token';

/** A device that picks its own random token still has it when the answer is lost. */
export const newDevice = {
  device: deviceKind,
  token: z.optional(z.string().check(z.regex(/^[\w-]{32,200}$/))),
};

export const credentials = z.object({
  token: z.string().check(z.regex(/^[!-~]{1,200}$/)),
  name: z.optional(shownName),
});

export const account = z.object({
  name: shownName,
  devices: listOf(
    z.object({ id: recordId, kind: deviceKind, addedAt: instant, isThisOne: z.boolean() }),
  ),
  /** Left out by a server that knows no recovery phrases. */
  hasPhrase: z.optional(z.boolean()),
});

export const receipt = z.object({
  id: recordId,
  status: z.enum(['ranked', 'held', 'hidden']),
  scoreMs: gameTime,
});
export type Receipt = z.output<typeof receipt>;

export const BOARDS = ['offline', 'refereed', 'daily'] as const;
export type BoardName = (typeof BOARDS)[number];

export const BOARD_LABELS: Record<BoardName, string> = {
  offline: 'replay checked, time self-reported',
  refereed: 'dealt and timed by the server',
  daily: 'the same deal for everyone, and the first try ranks',
};

export const PERIODS = ['all', '30d'] as const;
export type Period = (typeof PERIODS)[number];

const countFromOne = (most: number) => z.pipe(z.coerce.number(), wholeNumber(1, most));

export const rankingQuery = z.object({
  board: z._default(z.enum(BOARDS), 'offline'),
  variant: z.optional(word),
  deal: z.optional(word),
  period: z._default(z.enum(PERIODS), 'all'),
  day: z.optional(z.iso.date()),
  page: z._default(countFromOne(LIMITS.pages), 1),
  limit: z._default(countFromOne(LIMITS.pageSize), LIMITS.pageSize),
});

/** Any words will do, since a newer server may have games and boards that this client has not. */
export const rankingName = z.object({
  board: word,
  game: word,
  level: word,
  deal: z.optional(word),
});
export type RankingName = z.output<typeof rankingName>;

const entry = z.object({
  rank: wholeNumber(1),
  name: shownName,
  scoreMs: gameTime,
  id: z.optional(recordId),
  at: z.optional(instant),
});
export type Entry = z.output<typeof entry>;

export const ranking = z.object({
  label: z.optional(shownText(200)),
  day: z.optional(z.iso.date()),
  entries: listOf(entry).check(z.maxLength(LIMITS.pageSize)),
  hasMore: z.optional(z.boolean()),
  own: z.optional(entry),
});
export type Ranking = z.output<typeof ranking>;

export const gameRequest = z.object({
  game,
  level: z.optional(word),
  variant: z.optional(word),
  deal: z.optional(word),
  daily: z.optional(z.boolean()),
});

export const turn = z.object({
  turn: wholeNumber(0),
  actions: listOf(z.looseObject({ type: word })).check(z.maxLength(LIMITS.movesInTurn)),
});
export type Turn = z.output<typeof turn>;

/** A refereed game as its player may see it. The record comes once it is over. */
export const gameState = z.object({
  id: recordId,
  game,
  level: word,
  deal: z.optional(word),
  day: z.optional(z.iso.date()),
  isLaterTry: z.optional(z.boolean()),
  turn: wholeNumber(0),
  refusals: listOf(z.nullable(word)),
  frame: z.object({
    step: wholeNumber(0),
    view: z.unknown(),
    running: z.boolean(),
    elapsedMs: gameTime,
    deadlineMs: z.optional(gameTime),
    outcome: z.optional(z.enum(OUTCOMES)),
  }),
  record: z.optional(z.unknown()),
});
export type GameState = z.output<typeof gameState>;
