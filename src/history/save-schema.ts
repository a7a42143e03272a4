import * as z from 'zod/mini';

/** A game in progress, as a menu lists it. */
export const savedGameSchema = z.object({
  id: z.string(),
  game: z.string(),
  level: z.string(),
  elapsedMs: z.number(),
  savedAt: z.string(),
  /** Whether a server holds it, with its clock running. */
  refereed: z.optional(z.boolean()),
  /** Of a daily. */
  day: z.optional(z.string()),
});
export type SavedGame = z.output<typeof savedGameSchema>;
