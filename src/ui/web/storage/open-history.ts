import { messageOf } from '../../../core/result.ts';
import type { History } from '../../../history/history.ts';
import { MemoryHistory } from '../../../history/memory-history.ts';
import { cannotSave } from '../../../session/history-guard.ts';
import { BrowserDatabase } from './browser-database.ts';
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
    notify(cannotSave(messageOf(error)));
    return new MemoryHistory();
  }
}
