import { join } from 'node:path';
import { Match } from '../../../src/core/match.ts';
import { standardOptions } from '../../../src/games/set/levels.ts';
import { setRules } from '../../../src/games/set/rules.ts';
import type { SetDeal } from '../../../src/games/set/types.ts';
import type { SetVariant } from '../../../src/games/set/variants/variants.ts';
import { DataFile } from '../../../src/history/sqlite/data-file.ts';
import { SqliteHistory } from '../../../src/history/sqlite/sqlite-history.ts';
import { HEADER } from '../../support/records.ts';

/** Leaves an untimed game of Set on a chosen deal in a data folder, for Continue to find. */
export async function saveSetGame(home: string, deal: SetDeal, variant?: SetVariant) {
  const setup = { ...HEADER, options: standardOptions('untimed', variant), deal };
  const head = new Match(setRules, setup, () => 0).record();
  const file = new DataFile(join(home, 'deduce.db'), console.warn);
  await new SqliteHistory(file).saveProgress({
    id: head.id,
    game: 'set',
    level: variant ? `${variant}_untimed` : 'untimed',
    elapsedMs: 0,
    savedAt: head.startedAt,
    owner: 'earlier',
    head,
    from: 0,
    actions: [],
  });
  file.close();
}
