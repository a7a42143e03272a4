import * as z from 'zod/mini';
import { ORIGINS, RECORD_FORMAT, ROOM_RECORD_FORMAT } from '../core/record.ts';
import { InputError } from '../core/result.ts';
import { gameTime, listOf, mapOf, parse, shownText, wholeNumber } from '../core/schema.ts';
import { parseRoomPart } from './parse-room-part.ts';
import { schemaOf } from './record-schemas.ts';
import { type AnyRecord, definitionOf, GAME_IDS } from './registry.ts';

export const recordId = z.string().check(z.regex(/^\w[\w-]{0,63}$/));

/** The parts of a record that a later release may have more kinds of. */
const stamp = z.object({
  format: wholeNumber(1),
  game: z.catch(z.optional(z.string()), undefined),
  origin: z.catch(z.optional(z.string()), undefined),
  options: z.catch(
    z.optional(z.looseObject({ level: z.optional(z.string()), variant: z.optional(z.string()) })),
    undefined,
  ),
});

export const recordEnvelope = z.object({
  format: z.literal([RECORD_FORMAT, ROOM_RECORD_FORMAT]),
  id: recordId,
  game: z.enum(GAME_IDS),
  version: wholeNumber(1),
  startedAt: z.iso.datetime({ offset: true }),
  origin: z.enum(ORIGINS),
  elapsedMs: gameTime,
  input: z.optional(
    z.object({
      wasted: mapOf(z.string(), wholeNumber(0, 1e9)),
      wastedAtMs: z.optional(listOf(gameTime)),
      path: z.optional(listOf(z.tuple([gameTime, wholeNumber(0), wholeNumber(0)]))),
    }),
  ),
  source: z.optional(z.object({ format: shownText(20), player: z.optional(shownText(200)) })),
});

/** Sound data, which this release is too old to read. */
export class TooNewError extends InputError {
  constructor() {
    super('it was written by a newer release of Deduce');
  }
}

/** Checks the shape of a record from outside. Whether its moves are legal is for a replay. */
export function parseRecord(data: unknown): AnyRecord {
  const { format, game, origin, options } = parse(stamp, data);
  const knownFormat = origin === 'room' ? ROOM_RECORD_FORMAT : RECORD_FORMAT;
  if (format > knownFormat || isNew(game, GAME_IDS) || isNew(origin, ORIGINS)) {
    throw new TooNewError();
  }
  if (format < knownFormat) throw new InputError(`format: expected ${knownFormat}`);
  const { elapsedMs, input, source, ...head } = parse(recordEnvelope, withTimeInRange(data));
  const { rules, levels, variants } = definitionOf(head.game);
  const schema = schemaOf(head.game);
  const variantIds = variants?.list.map(({ id }) => id) ?? [];
  const hasNewName = isNew(options?.level, levels) || isNew(options?.variant, variantIds);
  const version = rules.versionOf?.(options ?? {}) ?? rules.version;
  if (head.version > version || (hasNewName && !schema.safeParse(data).success)) {
    throw new TooNewError();
  }
  // With a lower number, an older release would take it for another kind of game.
  if (version > rules.version && head.version < version) {
    throw new InputError(`version: expected ${version}`);
  }
  const startedAt = spelled(new Date(head.startedAt));
  const record = { ...head, startedAt, ...parse(schema, data), elapsedMs, input, source };
  return (
    origin === 'room' ? { ...record, ...parseRoomPart(data, record.log) } : record
  ) as AnyRecord;
}

const WIDEST_OFFSET = { text: '23:59', ms: (24 * 60 - 1) * 60_000 };

/** How JavaScript writes a time that an offset has carried just outside the years 0 to 9999. */
const OUT_OF_RANGE = /^(-000001-12-31|\+010000-01-01)T[\d:.]{12}Z$/;

/** One spelling of every time, so that times sort as text: UTC, unless only an offset can say it. */
function spelled(time: Date): string {
  const utc = time.toISOString();
  if (!OUT_OF_RANGE.test(utc)) return utc;
  const [sign, shiftMs] = utc[0] === '-' ? ['+', WIDEST_OFFSET.ms] : ['-', -WIDEST_OFFSET.ms];
  return new Date(time.getTime() + shiftMs).toISOString().replace('Z', sign + WIDEST_OFFSET.text);
}

/** Earlier releases stored such times as JavaScript writes them. */
function withTimeInRange(data: unknown): unknown {
  const { startedAt } = data as { startedAt?: unknown };
  const isFar = typeof startedAt === 'string' && OUT_OF_RANGE.test(startedAt);
  if (!isFar || Number.isNaN(Date.parse(startedAt))) return data;
  return { ...(data as object), startedAt: spelled(new Date(startedAt)) };
}

function isNew(name: string | undefined, known: readonly string[]): boolean {
  return name !== undefined && !known.includes(name);
}
