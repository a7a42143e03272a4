import type { GameRecord } from '../../../core/record.ts';
import { keepInTab } from '../storage/tab.ts';

export const LAST_RESULT = 'last-result';

/** Not every result is in the history, so the tab keeps its latest. */
export function keepResult(record: GameRecord): void {
  keepInTab(LAST_RESULT, JSON.stringify(record));
}
