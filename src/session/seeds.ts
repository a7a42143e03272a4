import { hasTexts } from '../core/has-texts.ts';
import type { History } from '../history/history.ts';

const KEY = 'seeds';
const SEEDS_KEPT = 100;

/** A record holds its deal and no seed, so the seeds of the latest games are kept apart, for links. */
interface KeptSeed {
  id: string;
  game?: string;
  seed: string;
}

function seedsIn({ [KEY]: stored }: Record<string, unknown>): KeptSeed[] {
  return Array.isArray(stored) ? stored.filter((each) => hasTexts(each, 'id', 'seed')) : [];
}

export function seedIn(preferences: Record<string, unknown> = {}, id: string): string | undefined {
  return seedsIn(preferences).find((each) => each.id === id)?.seed;
}

export async function keepSeed(history: History, kept: KeptSeed): Promise<void> {
  const earlier = seedsIn(await history.preferences());
  await history.setPreferences({ [KEY]: [...earlier, kept].slice(-SEEDS_KEPT) });
}

/** With no server, the daily is dealt from its date. */
export const dailySeed = (day: string) => `daily-${day}`;

export function hasTriedDaily(
  preferences: Record<string, unknown> = {},
  game: string,
  day: string,
) {
  const kept = seedsIn(preferences);
  return kept.some((each) => each.game === game && each.seed === dailySeed(day));
}

export function dayOfSeed(seed = ''): string | undefined {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
}
