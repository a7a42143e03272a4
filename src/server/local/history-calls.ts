import * as z from 'zod/mini';
import { ORIGINS } from '../../core/record.ts';
import { InputError } from '../../core/result.ts';
import { gameTime, listOf, mapOf, parse, wholeNumber } from '../../core/schema.ts';
import { parseRecord, recordId } from '../../games/parse-record.ts';
import { GAME_IDS } from '../../games/registry.ts';
import { summarize } from '../../games/summary.ts';
import type { History } from '../../history/history.ts';
import { attemptSchema, breakdownSchema, ownDrillSchema } from '../../history/learning.ts';

const name = z.string().check(z.maxLength(200));
const category = z.object({ game: name, level: name, variant: name });
const claim = z.object({ id: recordId, owner: recordId });

const SCHEMAS = {
  preferences: mapOf(name, z.unknown()),
  progress: z.extend(claim, {
    game: z.enum(GAME_IDS),
    level: z.string().check(z.regex(/^[\w-]{1,32}$/)),
    elapsedMs: gameTime,
    savedAt: z.iso.datetime(),
    head: z.optional(z.unknown()),
    from: wholeNumber(0),
    // Moves mean nothing without their deal. They are checked in full when the game is continued.
    actions: listOf(z.looseObject({ type: name, atMs: gameTime })),
    input: z.optional(z.object({ wasted: mapOf(name, wholeNumber(0)) })),
  }),
  finish: z.extend(claim, { record: z.optional(z.unknown()) }),
  add: z.object({ records: listOf(z.unknown()) }),
  page: z.object({
    category: z.optional(category),
    before: z.optional(z.object({ startedAt: name, id: recordId })),
    limit: wholeNumber(0),
  }),
  fastest: z.object({ category, limit: wholeNumber(0), origin: z.optional(z.enum(ORIGINS)) }),
  record: z.object({ id: recordId }),
  attempts: z.object({ attempts: listOf(attemptSchema) }),
  drills: z.object({ id: recordId, drills: listOf(ownDrillSchema) }),
  names: z.object({ names: listOf(name) }),
  ids: z.object({ ids: listOf(recordId) }),
};

const finishedGame = (record: unknown) => summarize(parseRecord(record));

type Calls = Record<keyof History, (request: unknown) => Promise<unknown>>;

/** Each method of a history, for a caller whose arguments are not trusted. */
export function historyCalls(history: History): Calls {
  return {
    preferences: () => history.preferences(),
    setPreferences: (request) => history.setPreferences(parse(SCHEMAS.preferences, request)),
    saveProgress(request) {
      const { head, ...progress } = parse(SCHEMAS.progress, request);
      if (head === undefined) return history.saveProgress(progress);
      return history.saveProgress({ ...progress, head: { ...parseRecord(head), id: progress.id } });
    },
    savedGames: () => history.savedGames(),
    claim(request) {
      const { id, owner } = parse(claim, request);
      return history.claim(id, owner);
    },
    finish(request) {
      const { id, owner, record } = parse(SCHEMAS.finish, request);
      const game = record === undefined ? null : finishedGame(record);
      if (game && game.record.id !== id) throw new InputError('the record is of another game');
      return history.finish(id, owner, game);
    },
    add: (request) => history.add(parse(SCHEMAS.add, request).records.map(finishedGame)),
    forget: (request) => history.forget(parse(SCHEMAS.ids, request).ids),
    setOwnNames: (request) => history.setOwnNames(parse(SCHEMAS.names, request).names),
    summaries: (request) => history.summaries(parse(SCHEMAS.page, request)),
    recordIds: () => history.recordIds(),
    record: (request) => history.record(parse(SCHEMAS.record, request).id),
    fastest(request) {
      const { category, limit, origin } = parse(SCHEMAS.fastest, request);
      return history.fastest(category, limit, origin);
    },
    series: () => history.series(),
    addAttempts: (request) => history.addAttempts(parse(SCHEMAS.attempts, request).attempts),
    attempts: () => history.attempts(),
    setDrills(request) {
      const { id, drills } = parse(SCHEMAS.drills, request);
      return history.setDrills(id, drills);
    },
    drills: () => history.drills(),
    unsearched: (request) => history.unsearched(parse(SCHEMAS.ids, request).ids),
    setBreakdown: (request) => history.setBreakdown(parse(breakdownSchema, request)),
    breakdowns: (request) => history.breakdowns(parse(SCHEMAS.ids, request).ids),
  };
}
