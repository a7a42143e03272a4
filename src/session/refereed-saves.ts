import { keepSound } from '../core/schema.ts';
import { type SavedGame, savedGameSchema } from '../history/save-schema.ts';
import { accountIn, REFEREED_PREFIX } from './online.ts';

/** The unfinished games that a server holds for this device. */
export function refereedSaves(preferences: Record<string, unknown>): SavedGame[] {
  // A game in play is noted once more after its device has been signed out.
  if (!accountIn(preferences)) return [];
  const keys = Object.keys(preferences).filter((key) => key.startsWith(REFEREED_PREFIX));
  return keepSound(
    savedGameSchema,
    keys.map((key) => preferences[key]),
  );
}
