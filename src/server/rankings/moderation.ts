import { InputError } from '../../core/result.ts';
import type { Receipt } from '../../protocol/wire.ts';
import { findPlayer, withPlayer } from '../accounts/accounts.ts';
import type { Store } from '../database/store.ts';
import { recomputeStandings } from './standings.ts';

export function heldResults({ db }: Store) {
  return db
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['results.id', 'name', 'ranking', 'score_ms as scoreMs'])
    .where('status', '=', 'held')
    .orderBy('received_at')
    .execute();
}

const noSuchResult = () => new InputError('There is no result with that id.');

/** The record of any result, whether or not it is public. */
export async function recordOf({ db }: Store, id: string): Promise<string> {
  const found = await db
    .selectFrom('records')
    .select('record')
    .where('result_id', '=', id)
    .executeTakeFirst();
  if (!found) throw noSuchResult();
  return found.record;
}

export async function setStatus(
  store: Store,
  id: string,
  status: Receipt['status'],
): Promise<void> {
  const result = await store.db
    .selectFrom('results')
    .select(['player_id', 'ranking'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!result) throw noSuchResult();
  await withPlayer(store, result.player_id, async (store) => {
    await store.db.updateTable('results').set({ status }).where('id', '=', id).execute();
    await recomputeStandings(store, result.player_id, [result.ranking]);
  });
}

/** A banned player's results are kept out of sight, so that a ban can be lifted. */
export async function setBanned(store: Store, name: string, banned: boolean): Promise<void> {
  const player = await findPlayer(store, name);
  if (!player) throw new InputError('There is no player of that name.');
  await withPlayer(store, player.id, async (store) => {
    await store.db
      .updateTable('players')
      .set({ banned: Number(banned) })
      .where('id', '=', player.id)
      .execute();
    const rankings = await store.db
      .selectFrom('results')
      .select('ranking')
      .distinct()
      .where('player_id', '=', player.id)
      .execute();
    await recomputeStandings(
      store,
      player.id,
      rankings.map(({ ranking }) => ranking),
    );
  });
}
