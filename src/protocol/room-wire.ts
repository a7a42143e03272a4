import * as z from 'zod/mini';
import { OUTCOMES } from '../core/game.ts';
import { ROOM_LIMITS } from '../core/room/limits.ts';
import { MODES, PACES, PHASES, REACTIONS, type RoomView } from '../core/room/types.ts';
import { gameTime, listOf, shownText, wholeNumber } from '../core/schema.ts';
import { LIMITS } from './limits.ts';
import { game, rankingQuery, shownName, word } from './wire.ts';

const instant = wholeNumber(0);
const count = wholeNumber(0);
const playerId = wholeNumber(0);
const flag = z.boolean();

export const mode = z.enum(MODES);
export const byCode = z.object({ code: z.string().check(z.maxLength(32)) });
export const numberInPath = z.pipe(z.coerce.number(), count);
export const roomCode = z.object({ code: word });

const commandId = z.string().check(z.minLength(1), z.maxLength(ROOM_LIMITS.moveIdLength));

/** A command that is sent again with the same `id` applies once, and gets the same answer. */
export const command = z.object({ id: z.optional(commandId) });

export const move = z.object({ id: commandId, action: z.looseObject({ type: word }) });
export const reaction = z.extend(command, { reaction: z.enum(REACTIONS) });
export const computer = z.extend(command, { pace: z.enum(PACES) });
export const removal = z.extend(command, { player: playerId });

/** A view whose `seq` is at least this one shows what the command did. */
export const taken = z.object({ seq: count });
export const judged = z.extend(taken, { refusal: z.nullable(word) });

const switches = { isListed: flag, isLocked: flag, allowsLateJoining: flag, hidesScores: flag };
const someSwitches = z.partial(z.object(switches)).shape;

export const newRoom = z.object({
  game,
  mode,
  level: z.optional(word),
  variant: z.optional(word),
  closesAt: z.optional(instant),
  ...someSwitches,
});

export const change = z.extend(command, {
  settings: z.object({
    game: z.optional(game),
    mode: z.optional(mode),
    level: z.optional(word),
    variant: z.nullish(word),
    closesAt: z.nullish(instant),
    ...someSwitches,
  }),
});

export const matchRequest = z.object({
  game,
  mode: z.optional(mode),
  level: z.optional(word),
  variant: z.optional(word),
});

const choice = { game, mode, level: word, variant: z.optional(word) };

const player = z.object({
  id: playerId,
  name: shownName,
  score: z.nullable(count),
  place: z.nullable(wholeNumber(1)),
  status: z.enum(['waiting', 'playing', 'finished', 'out', 'left']),
  hasStayed: z.optional(flag),
  isAway: flag,
  wins: count,
  pace: z.optional(z.enum(PACES)),
  lockedUntil: z.optional(instant),
  marks: z.optional(z.object({ flags: listOf(count), last: z.optional(count) })),
  figures: z.optional(listOf(z.object({ label: shownText(100), value: shownText(100) }))),
  rating: z.optional(z.object({ value: z.number(), change: z.optional(z.number()) })),
});

const newsOf = <const Type extends string, Fields extends z.core.$ZodShape>(
  types: readonly Type[],
  fields: Fields,
) => z.object({ seq: count, by: playerId, name: shownName, type: z.literal(types), ...fields });

const news = z.discriminatedUnion('type', [
  newsOf(['joined', 'left', 'removed', 'hosts', 'finished', 'out', 'resigned', 'missed'], {}),
  newsOf(['found', 'wrong'], { cards: listOf(z.int()) }),
  newsOf(['reacted'], { reaction: z.enum(REACTIONS) }),
]);

/** The game's own `options` and `view` are for that game's schemas to check. */
export const roomView = z.object({
  seq: count,
  phase: z.enum(PHASES),
  settings: z.object({ ...choice, closesAt: z.optional(instant), ...switches }),
  round: count,
  players: listOf(player),
  host: z.nullable(playerId),
  you: z.nullable(playerId),
  isRated: flag,
  news: listOf(news),
  played: z.optional(z.object(choice)),
  isNextRated: z.optional(flag),
  isCooperative: z.optional(flag),
  startsAt: z.optional(instant),
  goal: z.optional(count),
  options: z.optional(z.unknown()),
  view: z.unknown(),
  play: z.optional(
    z.object({
      step: count,
      startedAt: instant,
      deadlineMs: z.optional(gameTime),
      outcome: z.optional(z.enum(OUTCOMES)),
      endedAtMs: z.optional(gameTime),
    }),
  ),
}) satisfies z.ZodMiniType<RoomView>;

const listedRoom = z.object({
  code: word,
  ...choice,
  host: shownName,
  players: count,
  phase: z.enum(PHASES),
  isRated: flag,
  /** Whether a newcomer would be let in. */
  isOpen: flag,
  closesAt: z.optional(instant),
});
export type ListedRoom = z.output<typeof listedRoom>;

export const listedRooms = z.object({
  rooms: listOf(listedRoom).check(z.maxLength(LIMITS.pageSize)),
});

const ratingEntry = z.object({
  rank: wholeNumber(1),
  name: shownName,
  rating: z.number(),
  games: count,
});
export type RatingEntry = z.output<typeof ratingEntry>;

export const ratingsQuery = z.pick(rankingQuery, { page: true, limit: true });

export const ratings = z.object({
  entries: listOf(ratingEntry).check(z.maxLength(LIMITS.pageSize)),
  hasMore: flag,
  own: z.optional(ratingEntry),
});
export type Ratings = z.output<typeof ratings>;
