import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { GameRecord } from '../../src/core/record.ts';
import { DataFile } from '../../src/history/sqlite/data-file.ts';
import { SqliteHistory } from '../../src/history/sqlite/sqlite-history.ts';
import { freshHome, run } from '../support/command.ts';
import { setRecord } from '../support/records.ts';

export function openHistory(home = freshHome()) {
  const file = new DataFile(join(home, 'deduce.db'), console.warn);
  onTestFinished(() => file.close());
  return { file, history: new SqliteHistory(file) };
}

/** A data folder into which the records have been imported. */
export async function homeWith(...records: GameRecord[]) {
  const home = freshHome();
  const input = records.map((record) => JSON.stringify(record)).join('\n');
  const { code, stderr } = await run(['import', '-'], { home, input });
  if (code !== 0) throw new Error(stderr);
  return home;
}

export const onDay = (day: number) => new Date(Date.UTC(2025, 0, day, 12)).toISOString();

/** Puzzles have six sets. These score 6 s, 12 s, and 24 s + 6 s for two wrong sets. */
export const THREE_PUZZLES = [
  setRecord({ level: 'puzzle', startedAt: onDay(1), msPerMove: 1000 }),
  setRecord({ level: 'puzzle', startedAt: onDay(2), msPerMove: 2000 }),
  setRecord({ level: 'puzzle', startedAt: onDay(3), msPerMove: 3000, wrongSets: 2 }),
];
