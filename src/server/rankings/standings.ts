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
import { doEach } from '../chores.ts';
import type { Instant, Store } from '../database/store.ts';
import { digest } from '../digest.ts';
import { keepingCount, placeAfter, rankOf } from './bands.ts';

const RECENT_MS = 30 * DAY_MS;
/** The most bests that one read ages. The sweep does the rest. */
const AGED_IN_READ = 20;

/** Names a ranking in the database. A daily has one for each day. */
export function rankingKey(board: BoardName, category: Category, day?: string): string {
  return [board, category.game, category.level, category.variant, day].filter(Boolean).join('/');
}

/** An index is walked in half the time with a number for its key. */
export function listOf(ranking: string, period: Period): number {
  return Buffer.from(digest(`${ranking} ${period}`), 'base64url').readIntBE(0, 6);
}

/** Ranks a new result wherever it beats its player's best. Call it under `keepingCount`. */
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

/** Works out a player's bests afresh. Call it under `withPlayer`. */
export function recomputeStandings(
  store: Store,
  playerId: string,
  rankings: string[],
): Promise<void> {
  return keepingCount(store, playerId, async () => {
    for (const ranking of rankings) await recomputeBest(store, playerId, ranking);
  });
}

async function recomputeBest(store: Store, playerId: string, ranking: string): Promise<void> {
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
export function ageStandings(store: Store): Promise<void> {
  return replaceAged(store, agedStandings(store));
}

function agedStandings({ db, now }: Store) {
  return db
    .selectFrom('standings')
    .select(['player_id', 'ranking'])
    .where('period', '=', '30d')
    .where('received_at', '<=', now() - RECENT_MS);
}

async function replaceAged(store: Store, aged: ReturnType<typeof agedStandings>): Promise<void> {
  await doEach(await aged.execute(), ({ player_id, ranking }) =>
    withPlayer(store, player_id, (store) => recomputeStandings(store, player_id, [ranking])).catch(
      (error: unknown) => {
        // A player who has just been deleted has no standing left to age.
        if (!(error instanceof ApiError)) throw error;
      },
    ),
  );
}

/** Of the dailies, only today's. */
export async function rankingsWithEntries({ db, now }: Store): Promise<RankingChoice[]> {
  const all = allRankings();
  const lists = all.map(({ board, game, level, deal = '' }) => {
    const day = board === 'daily' ? dayOf(now()) : undefined;
    return listOf(rankingKey(board, { game, level, variant: deal }, day), 'all');
  });
  // The order makes each a look into the index, where `exists` may read the whole table.
  const { rows } = await sql<{ list: number }>`select column1 as list
    from (values ${sql.raw(lists.map((list) => `(${list})`).join())}) as lists
    where (select score_ms from standings where standings.list = column1
      order by score_ms limit 1) is not null`.execute(db);
  const withEntries = new Set(rows.map(({ list }) => list));
  return all.filter((_, index) => withEntries.has(lists[index]));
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
  if (period === '30d') {
    await replaceAged(
      store,
      agedStandings(store).where('ranking', '=', ranking).limit(AGED_IN_READ),
    );
  }
  const list = listOf(ranking, period);
  const standings = db.selectFrom('standings').where('list', '=', list);
  const named = standings
    .select(['result_id', 'score_ms', 'received_at'])
    .select((row) =>
      row.selectFrom('players').select('name').whereRef('id', '=', 'player_id').as('name'),
    );

  const offset = (page - 1) * limit;
  const { fromMs, skipped } = await placeAfter(store, list, offset);
  const rows = await named
    .where('score_ms', '>=', fromMs)
    .orderBy('score_ms')
    .orderBy('received_at')
    .orderBy('result_id')
    .limit(limit + 1)
    .offset(skipped)
    .execute();
  const entries: Entry[] = [];
  for (const row of rows.slice(0, limit)) {
    const above = entries.at(-1);
    const place = above?.scoreMs === row.score_ms ? above.rank : offset + entries.length + 1;
    entries.push(entryOf(row, above ? place : await rankOf(store, list, row.score_ms)));
  }
  const own =
    playerId &&
    (await named
      .where((row) => row.and({ player_id: playerId, ranking, period }))
      .executeTakeFirst());
  return {
    entries,
    hasMore: rows.length > limit,
    own: own ? entryOf(own, await rankOf(store, list, own.score_ms)) : undefined,
  };
}

function entryOf(
  row: { name: string | null; result_id: string; score_ms: number; received_at: Instant },
  rank: number,
): Entry {
  const at = new Date(row.received_at).toISOString();
  return { rank, name: row.name ?? '', scoreMs: row.score_ms, id: row.result_id, at };
}
