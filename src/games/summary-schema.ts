import * as z from 'zod/mini';
import { OUTCOMES } from '../core/game.ts';
import { ORIGINS } from '../core/record.ts';
import { storedNumbers, storedNumbersByName } from '../core/schema.ts';

/** What is kept beside each record, so that lists and statistics replay nothing. */
export const summarySchema = z.object({
  id: z.string(),
  game: z.string(),
  level: z.string(),
  variant: z.string(),
  startedAt: z.string(),
  origin: z.enum(ORIGINS),
  outcome: z.enum(OUTCOMES),
  timeMs: z.number(),
  /** The time with penalties. */
  scoreMs: z.number(),
  assisted: z.boolean(),
  /** Whether it is a win that may set a record. */
  ranked: z.boolean(),
  measures: z.catch(storedNumbersByName, {}),
  splitsMs: z.catch(storedNumbers, []),
  /** The name in another program's game, which is empty if it has none. */
  player: z.optional(z.string()),
  /** Whether the player has said that this name is theirs. */
  isOwnName: z.optional(z.boolean()),
});
export type Summary = z.output<typeof summarySchema>;
