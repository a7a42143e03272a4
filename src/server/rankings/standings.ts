import { type Expression, sql } from 'kysely';
import type { Category } from '../../games/summary.ts';
import { DAY_MS, dayOf } from '../../protocol/days.ts';
import { allRankings, type RankingChoice } from '../../protocol/rankings.ts';
import {
  type BoardName,
  type Entry,
  PERIODS,
  type Period,
  type Ranking,
} from '../../protocol/wire.ts';
import { withPlayer } from '../accounts/accounts.ts';
import { ApiError } from '../api-error.ts';
import type { Instant, Store } from '../database/store.ts';
import { digest } from '../digest.ts';

const RECENT_MS = 30 * DAY_MS;

/** Names a ranking in the database. A daily has one for each day. */
export function rankingKey(board: BoardName, category: Category, day?: string): string {
  return [board, category.game, category.level, category.variant, day].filter(Boolean).join('/');
}

/** A rank is counted along an index, which takes half as long with a number for its key. */
export function listOf(ranking: string, period: Period): number {
  return Buffer.from(digest(`${ranking} ${period}`), 'base64url').readIntBE(0, 6);
}

/** Ranks a new result wherever it beats its player's best. Call it under `withPlayer`. */
export async function enterStandings(
  { db }: Store,
  resultId: string | Expression<unknown>,
  ranking: string,
  inPeriods: readonly Period[] = PERIODS,
): Promise<void> {
  const periods = inPeriods.map(
    (period) =>
      sql`select ${sql.lit(period)} as period, cast(${listOf(ranking, period)} as bigint) as list`,
  );
  await sql`insert into standings (player_id, ranking, period, result_id, score_ms, received_at, list)
    select player_id, ranking, period, results.id, score_ms, received_at, list
    from results join players on players.id = player_id
    cross join (${sql.join(periods, sql` union all `)}) as periods
    where results.id = ${resultId} and status = 'ranked' and banned = 0
    on conflict (player_id, ranking, period) do update
    set result_id = excluded.result_id, score_ms = excluded.score_ms,
      received_at = excluded.received_at
    where excluded.score_ms < standings.score_ms`.execute(db);
}

/** Works out a player's best in one ranking afresh. Call it under `withPlayer`. */
export async function recomputeStandings(
  store: Store,
  playerId: string,
  ranking: string,
): Promise<void> {
  const { db, now } = store;
  const ofPlayer = { player_id: playerId, ranking };
  await db
    .deleteFrom('standings')
    .where((row) => row.and(ofPlayer))
    .execute();
  for (const period of PERIODS) {
    const best = db
      .selectFrom('results')
      .select('id')
      .where((row) => row.and({ ...ofPlayer, status: 'ranked' }))
      .where('received_at', '>', period === 'all' ? 0 : now() - RECENT_MS)
      .orderBy('score_ms')
      .orderBy('received_at')
      .limit(1);
    await enterStandings(store, best, ranking, [period]);
  }
}

/** Replaces each best that has aged out of the last 30 days with the player's next best. */
export async function ageStandings(store: Store): Promise<void> {
  const aged = await store.db
    .selectFrom('standings')
    .select(['player_id', 'ranking'])
    .where('period', '=', '30d')
    .where('received_at', '<=', store.now() - RECENT_MS)
    .execute();
  for (const { player_id, ranking } of aged) {
    await withPlayer(store, player_id, (store) =>
      recomputeStandings(store, player_id, ranking),
    ).catch((error: unknown) => {
      // A player who has just been deleted has no standing left to age.
      if (!(error instanceof ApiError)) throw error;
    });
  }
}

/** Of the dailies, only today's. */
export async function rankingsWithEntries({ db, now }: Store): Promise<RankingChoice[]> {
  const all = allRankings();
  const lists = all.map(({ board, game, level, deal = '' }) => {
    const day = board === 'daily' ? dayOf(now()) : undefined;
    return listOf(rankingKey(board, { game, level, variant: deal }, day), 'all');
  });
  const hasEntries = await db
    .selectNoFrom(({ exists, selectFrom }) =>
      lists.map((list) =>
        exists(selectFrom('standings').select('list').where('list', '=', list)).as(`${list}`),
      ),
    )
    .executeTakeFirstOrThrow();
  return all.filter((_, index) => hasEntries[`${lists[index]}`]);
}

interface PageRequest {
  ranking: string;
  period: Period;
  page: number;
  limit: number;
  playerId?: string;
}

/** Equal scores share a rank, and the earlier one is listed first. */
export async function readRanking(store: Store, request: PageRequest): Promise<Ranking> {
  const { ranking, period, page, limit, playerId } = request;
  const { db } = store;
  if (period === '30d') await ageStandings(store);
  const standings = db.selectFrom('standings').where('list', '=', listOf(ranking, period));
  const rankOf = async (scoreMs: number) => {
    const { ahead } = await standings
      .select((row) => row.fn.countAll<number>().as('ahead'))
      .where('score_ms', '<', scoreMs)
      .executeTakeFirstOrThrow();
    return ahead + 1;
  };
  const named = standings
    .select(['result_id', 'score_ms', 'received_at'])
    .select((row) =>
      row.selectFrom('players').select('name').whereRef('id', '=', 'player_id').as('name'),
    );

  const offset = (page - 1) * limit;
  const rows = await named
    .orderBy('score_ms')
    .orderBy('received_at')
    .orderBy('result_id')
    .limit(limit + 1)
    .offset(offset)
    .execute();
  const entries: Entry[] = [];
  for (const row of rows.slice(0, limit)) {
    const above = entries.at(-1);
    const place = above?.scoreMs === row.score_ms ? above.rank : offset + entries.length + 1;
    entries.push(entryOf(row, above ? place : await rankOf(row.score_ms)));
  }
  const own =
    playerId &&
    (await named
      .where((row) => row.and({ player_id: playerId, ranking, period }))
      .executeTakeFirst());
  return {
    entries,
    hasMore: rows.length > limit,
    own: own ? entryOf(own, await rankOf(own.score_ms)) : undefined,
  };
}

function entryOf(
  row: { name: string | null; result_id: string; score_ms: number; received_at: Instant },
  rank: number,
): Entry {
  const at = new Date(row.received_at).toISOString();
  return { rank, name: row.name ?? '', scoreMs: row.score_ms, id: row.result_id, at };
}
