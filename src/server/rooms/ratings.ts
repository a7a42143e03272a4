import { sql } from 'kysely';
import type { Mode } from '../../core/room/types.ts';
import type { RatingEntry, Ratings } from '../../protocol/room-wire.ts';
import { lockPlayer } from '../accounts/accounts.ts';
import type { Database, Store } from '../database/store.ts';

/** Shown ratings are openskill's cautious estimate, scaled so that a newcomer has 1,000. */
const SCALE = { alpha: 20, target: 1000 };

export interface RatedKind {
  game: string;
  mode: Mode;
}

/** A player's rating, and what the last game did to it. */
export interface ShownRating {
  value: number;
  change?: number;
}

function ratingsOf(db: Database, { game, mode }: RatedKind) {
  return db.selectFrom('ratings').where('game', '=', game).where('mode', '=', mode);
}

/** Of those accounts that have played a rated game. */
export async function currentRatings({ db }: Store, kind: RatedKind, ids: string[]) {
  if (ids.length === 0) return new Map<string, ShownRating>();
  const rows = await ratingsOf(db, kind).selectAll().where('player_id', 'in', ids).execute();
  return new Map(rows.map(({ player_id, rating }) => [player_id, { value: rating }]));
}

/**
 * Rates a game from each account's place, within the transaction that closes it. An account that
 * has been deleted counts as a newcomer, and gets no rating.
 */
export async function rateGame(
  { db }: Store,
  kind: RatedKind,
  places: Map<string, number>,
): Promise<Map<string, ShownRating>> {
  const { rate, rating, ordinal } = await import('openskill');
  // In id order, so that two games with players in common cannot wait for each other.
  const ids = [...places.keys()].sort();
  const existing = new Set<string>();
  for (const id of ids) if (await lockPlayer(db, id)) existing.add(id);

  const rows = await ratingsOf(db, kind).selectAll().where('player_id', 'in', ids).execute();
  const before = ids.map(
    (id) => rows.find((row) => row.player_id === id) ?? { ...rating(), games: 0 },
  );
  const after = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: ids.map((id) => places.get(id) ?? ids.length) },
  );

  const shown = new Map<string, ShownRating>();
  for (const [index, id] of ids.entries()) {
    if (!existing.has(id)) continue;
    const [{ mu, sigma }] = after[index];
    const value = Math.round(ordinal({ mu, sigma }, SCALE));
    const changed = { mu, sigma, rating: value, games: before[index].games + 1 };
    await db
      .insertInto('ratings')
      .values({ player_id: id, game: kind.game, mode: kind.mode, ...changed })
      .onConflict((conflict) =>
        conflict.columns(['player_id', 'game', 'mode']).doUpdateSet(changed),
      )
      .execute();
    shown.set(id, { value, change: value - Math.round(ordinal(before[index], SCALE)) });
  }
  return shown;
}

/** A page of the ranking. Equal ratings share a rank, and banned players are left out. */
export async function readRatings(
  { db }: Store,
  {
    page,
    limit,
    playerId,
    ...kind
  }: RatedKind & { page: number; limit: number; playerId?: string },
): Promise<Ratings> {
  // Only the rows that are shown meet their players, since that is the costly part.
  const banned = db.selectFrom('players').select('id').where('banned', '=', sql.lit(1));
  const ranked = ratingsOf(db, kind).where('player_id', 'not in', banned);
  const entriesOf = (rows: typeof ranked) =>
    db
      .selectFrom(rows.select(['player_id', 'rating', 'games']).as('shown'))
      .innerJoin('players', 'players.id', 'player_id')
      .select(['name', 'rating', 'games'])
      .orderBy('rating', 'desc')
      .orderBy('player_id', 'desc')
      .execute();

  async function rankOf(rating: number): Promise<number> {
    const { better } = await ranked
      .select((row) => row.fn.countAll<number>().as('better'))
      .where('rating', '>', rating)
      .executeTakeFirstOrThrow();
    return better + 1;
  }

  const skipped = (page - 1) * limit;
  const inOrder = ranked.orderBy('rating', 'desc').orderBy('player_id', 'desc');
  const rows = await entriesOf(inOrder.limit(limit + 1).offset(skipped));
  const shown: RatingEntry[] = [];
  for (const [index, row] of rows.slice(0, limit).entries()) {
    const above = shown.at(-1);
    if (!above) shown.push({ rank: await rankOf(row.rating), ...row });
    else
      shown.push({ rank: above.rating === row.rating ? above.rank : skipped + index + 1, ...row });
  }
  const [own] = playerId ? await entriesOf(ranked.where('player_id', '=', playerId)) : [];
  return {
    entries: shown,
    hasMore: rows.length > limit,
    own: own ? { rank: await rankOf(own.rating), ...own } : undefined,
  };
}
