// This reaches past the package's exports into TypeScript, so it is bundled before it is loaded.

import { range } from '../../src/core/numbers.ts';
import { minesRanking } from '../../src/games/mines/ranking.ts';
import { setRanking } from '../../src/games/set/ranking.ts';
import { summarize } from '../../src/games/summary.ts';
import { Sqlite } from '../../src/history/sqlite/sqlite.ts';
import { DAY_MS } from '../../src/protocol/days.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { digest } from '../../src/server/digest.ts';
import { listOf } from '../../src/server/rankings/standings.ts';
import { minesRecord, setRecord } from '../../test/support/records.ts';

const RANKING = 'offline/set/untimed';

const KINDS = [
  (seed) => setRecord({ seed }),
  (seed) => minesRecord({ seed, level: 'intermediate', deal: 'no-guess' }),
  (seed) => minesRecord({ seed, level: 'expert', deal: 'no-guess' }),
];

const RULES = { mines: minesRanking, set: setRanking };

/** Wins that a server accepts, as JSON. It must solve each board to check its claim. */
export function uploads(count) {
  return range(count)
    .map((seed) => summarize(KINDS[seed % KINDS.length](`${seed}`)))
    .filter(({ record, summary }) => !RULES[record.game].objection(record, summary.measures))
    .map(({ record }) => JSON.stringify(record));
}

/**
 * The worst case for a rank: everyone is on one ranking, and has played in the last 30 days.
 * Gives the token of the player who is last.
 */
export async function fillRanking(path, { players, results }) {
  await (await openDatabase(path)).destroy();
  const token = 'last-player';
  const upTo = (count) =>
    `with recursive numbers(n) as (select 0 union all select n + 1 from numbers limit ${count})`;
  const id = (number) => `printf('%032x', ${number})`;
  const file = new Sqlite(path);
  file.exec(`
    pragma cache_size = -200000;
    begin;
    ${upTo(players)} insert into players select ${id('n')}, 'p' || n, 'p' || n, 0, 0 from numbers;
    ${upTo(results)} insert into results
      select ${id('n')}, ${id(`n * ${players} / ${results}`)}, '${RANKING}',
        60000 + n * 7919 % 1000003, 'ranked', ${Date.now()} - n % 29 * ${DAY_MS}, 0, 'game'
      from numbers;
    insert into standings
      select player_id, ranking, period, id, min(score_ms), received_at,
        iif(period = 'all', ${listOf(RANKING, 'all')}, ${listOf(RANKING, '30d')})
      from results, (select 'all' as period union select '30d') group by player_id, period;
    insert into bands
      select list, score_ms - score_ms % 1000, count(*) from standings group by 1, 2;
    insert into devices
      select 'device', player_id, '${digest(token)}', null, 0
      from standings order by score_ms desc limit 1;
    commit;
    pragma wal_checkpoint(truncate)`);
  file.close();
  return token;
}
