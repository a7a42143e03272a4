// Each list keeps a count of its players in every band of scores. A rank or a far page then takes
// a sum of bands and a walk through one, and not a walk past every player ahead.
import { sql } from 'kysely';
import type { Store, Tables } from '../database/store.ts';

/** Stored bands are of this width, so another needs a migration. */
const BAND_MS = 1000;

const bandOf = (scoreMs: number) => scoreMs - (scoreMs % BAND_MS);

/** Every change to a player's standings is made through this, once in a `withPlayer`. */
export async function keepingCount(
  { db }: Store,
  playerId: string,
  change: () => Promise<unknown>,
): Promise<void> {
  const standings = db
    .selectFrom('standings')
    .select(['list', 'score_ms'])
    .where('player_id', '=', playerId);
  const changes = new Map<string, Tables['bands']>();
  async function count(by: number): Promise<void> {
    for (const { list, score_ms } of await standings.execute()) {
      const from_ms = bandOf(score_ms);
      const key = `${list} ${from_ms}`;
      changes.set(key, { list, from_ms, players: (changes.get(key)?.players ?? 0) + by });
    }
  }
  await count(-1);
  await change();
  await count(1);

  // Two transactions that lock their bands in one order cannot wait for each other.
  const changed = [...changes.values()]
    .filter(({ players }) => players !== 0)
    .sort((one, other) => one.list - other.list || one.from_ms - other.from_ms);
  if (changed.length === 0) return;
  const players = sql<number>`bands.players + excluded.players`;
  await db
    .insertInto('bands')
    .values(changed)
    .onConflict((conflict) => conflict.columns(['list', 'from_ms']).doUpdateSet({ players }))
    .execute();
}

export async function rankOf({ db }: Store, list: number, scoreMs: number): Promise<number> {
  const band = bandOf(scoreMs);
  const { rows } = await sql<{ ahead: number }>`select
    (select coalesce(sum(players), 0) from bands where list = ${list} and from_ms < ${band}) +
    (select count(*) from standings
      where list = ${list} and score_ms >= ${band} and score_ms < ${scoreMs}) as ahead`.execute(db);
  return rows[0].ahead + 1;
}

/** Where a list goes on after so many players: from which score, and past how many more. */
export async function placeAfter({ db }: Store, list: number, count: number) {
  const start = { fromMs: 0, skipped: count };
  if (count === 0) return start;
  const { rows } = await sql<typeof start>`select from_ms as "fromMs", ${count} - ahead as skipped
    from (select from_ms, sum(players) over (order by from_ms) - players as ahead
      from bands where list = ${list}) as counted
    where ahead <= ${count} order by from_ms desc limit 1`.execute(db);
  return rows[0] ?? start;
}
