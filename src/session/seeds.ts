import * as z from 'zod/mini';
import { listOf } from '../core/schema.ts';
import type { History } from '../history/history.ts';

const KEY = 'seeds';
const SEEDS_KEPT = 100;

/** A record holds its deal and no seed, so the seeds of the latest games are kept apart, for links. */
const storedSeeds = z.catch(
  listOf(z.object({ id: z.string(), game: z.optional(z.string()), seed: z.string() })),
  [],
);
type KeptSeed = z.output<typeof storedSeeds>[number];

export function seedIn(preferences: Record<string, unknown> = {}, id: string): string | undefined {
  return storedSeeds.parse(preferences[KEY]).find((each) => each.id === id)?.seed;
}

export async function keepSeed(history: History, kept: KeptSeed): Promise<void> {
  const earlier = storedSeeds.parse((await history.preferences())[KEY]);
  await history.setPreferences({ [KEY]: [...earlier, kept].slice(-SEEDS_KEPT) });
}

/** With no server, the daily is dealt from its date. */
export const dailySeed = (day: string) => `daily-${day}`;

export function hasTriedDaily(
  preferences: Record<string, unknown> = {},
  game: string,
  day: string,
) {
  const kept = storedSeeds.parse(preferences[KEY]);
  return kept.some((each) => each.game === game && each.seed === dailySeed(day));
}

export function dayOfSeed(seed = ''): string | undefined {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
}
