import type { GameRecord } from '../../../core/record.ts';

export const LAST_RESULT = 'last-result';

/** Not every result is in the history, so the tab keeps its latest. */
export function keepResult(record: GameRecord): void {
  try {
    sessionStorage.setItem(LAST_RESULT, JSON.stringify(record));
  } catch {
    // With storage blocked or full, a reload says that the game is not here.
  }
}
