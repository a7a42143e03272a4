import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { DataFile } from '../../../src/history/sqlite/data-file.ts';
import { SqliteHistory } from '../../../src/history/sqlite/sqlite-history.ts';
import { freshHome } from '../../support/command.ts';
import { historyContract } from '../../support/history-contract.ts';
import { MemoryHistory } from '../../support/memory-history.ts';

historyContract('MemoryHistory', () => new MemoryHistory());

historyContract('SqliteHistory', () => {
  const file = new DataFile(join(freshHome(), 'deduce.db'), expect.unreachable);
  onTestFinished(() => file.close());
  return new SqliteHistory(file);
});
