import { messageOf } from '../../../core/result.ts';
import type { History } from '../../../history/history.ts';
import { MemoryHistory } from '../../../history/memory-history.ts';
import { cannotSave } from '../../../session/history-guard.ts';
import { BlockedError, BrowserDatabase } from './browser-database.ts';
import { BrowserHistory } from './browser-history.ts';
import { hostKind } from './host.ts';
import { httpHistory } from './http-history.ts';

export async function openHistory(notify: (notice: string) => void): Promise<History> {
  if (hostKind() === 'local') return httpHistory(location.origin);
  const database = new BrowserDatabase();
  try {
    await database.connect();
    return new BrowserHistory(database);
  } catch (error) {
    // That passes, and until it does each use of the history says so.
    if (error instanceof BlockedError) return new BrowserHistory(database);
    notify(cannotSave(messageOf(error)));
    return new MemoryHistory();
  }
}
