import { InputError } from '../../core/result.ts';
import { parseJson } from '../../core/schema.ts';
import { parseRecord } from '../../games/parse-record.ts';
import { summarize } from '../../games/summary.ts';
import { insertGame } from './game-changes.ts';
import { insertAttempt, selectAttempts } from './learning-queries.ts';
import { selectPreferences } from './queries.ts';
import { isDamaged, Sqlite } from './sqlite.ts';

/** Unreadable rows in a row after which the rest of the file is given up. */
const LONGEST_GAP = 20_000;

/** Copies the settings, the attempts and every game that can still be read. Gives the number of games. */
export async function salvage(damagedPath: string, target: Sqlite): Promise<number> {
  const source = new Sqlite(damagedPath, { readOnly: true });
  try {
    if (!unlessDamaged(() => source.get("select 1 from sqlite_schema where name = 'records'")))
      return 0;
    return target.transaction(() => {
      for (const { key, value } of unlessDamaged(() => selectPreferences(source)) ?? []) {
        target.run('insert or ignore into preferences values (?, ?)', key, value);
      }
      for (const attempt of unlessDamaged(() => selectAttempts(source)) ?? []) {
        insertAttempt(target, attempt);
      }
      return copyGames(source, target);
    });
  } finally {
    await source.close();
  }
}

/** Rows are fetched one by one, since a scan would stop at the first bad page. */
function copyGames(source: Sqlite, target: Sqlite): number {
  let copied = 0;
  for (let rowid = 1, gap = 0; gap < LONGEST_GAP; rowid++, gap++) {
    const game = unlessDamaged(() => {
      const row = source.get<{ record: string }>(
        'select record from records where rowid = ?',
        rowid,
      );
      return row && summarize(parseRecord(parseJson(row.record)));
    });
    if (!game) continue;
    gap = 0;
    if (insertGame(target, game)) copied++;
  }
  return copied;
}

function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isDamaged(error) || error instanceof InputError) return undefined;
    throw error;
  }
}
