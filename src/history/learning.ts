import * as z from 'zod/mini';
import type { Breakdown } from '../core/progress.ts';
import {
  gameTime,
  listOf,
  mapOf,
  shownText,
  storedNumbers,
  storedNumbersByName,
  wholeNumber,
} from '../core/schema.ts';
import { recordId } from '../games/parse-record.ts';

const name = z.string().check(z.regex(/^[\w-]{0,80}$/));

/** One try at a drill, a stage of a lesson, or a sprint. Attempts are only ever added. */
export const attemptSchema = z.object({
  id: recordId,
  game: name,
  at: z.iso.datetime(),
  kind: z.enum(['drill', 'lesson', 'sprint']),
  /** The id of the player's own drill, or of the lesson. It is empty for a fresh drill. */
  subject: name,
  technique: name,
  /** A drill's 1 or 0, the stages of a lesson that are now done, or a sprint's right answers. */
  score: wholeNumber(0, 100_000),
  timeMs: gameTime,
});
export type Attempt = z.output<typeof attemptSchema>;

/** A drill from one of the player's own games. It can always be found again from that game. */
export const ownDrillSchema = z.object({
  id: name,
  game: name,
  /** The id of that game. */
  from: recordId,
  playedAt: z.iso.datetime({ offset: true }),
  why: shownText(300),
  task: z.object({
    technique: name,
    question: shownText(300),
    position: z.unknown(),
    answers: listOf(z.unknown()),
  }),
});
export type OwnDrill = z.output<typeof ownDrillSchema>;

/** A game's breakdown, with the id of that game. */
export const breakdownSchema = z.object({
  id: recordId,
  thinksMs: mapOf(name, storedNumbers),
  sums: storedNumbersByName,
  worst: mapOf(name, z.object({ step: z.optional(wholeNumber(0)), costMs: z.number() })),
});
export type KeptBreakdown = Breakdown & { id: string };

/** The part of a history that holds what a player has practised, and what their games can teach. */
export interface Learning {
  /** Keeps those whose ids are new, and says how many that was. */
  addAttempts(attempts: Attempt[]): Promise<number>;
  /** Oldest first. */
  attempts(): Promise<Attempt[]>;
  /** Keeps a game's drills. Even with none, the game then counts as searched. */
  setDrills(gameId: string, drills: OwnDrill[]): Promise<void>;
  drills(): Promise<OwnDrill[]>;
  /** Those of the games that have not been searched for drills. */
  unsearched(gameIds: string[]): Promise<string[]>;
  setBreakdown(breakdown: KeptBreakdown): Promise<void>;
  /** Of those of the games that have one. */
  breakdowns(gameIds: string[]): Promise<KeptBreakdown[]>;
}
