import type { SelectQueryBuilder } from 'kysely';
import { doEach } from '../chores.ts';
import { type Database, insertIfNew, type Store, type Tables } from '../database/store.ts';
import { keepingCount } from '../rankings/bands.ts';
import { type Caller, withPlayer } from './accounts.ts';

/** The most that one request erases. A result or a game may hold half a megabyte. */
export const ERASED_AT_ONCE = { results: 50, games: 50, turns: 20_000 };

/** The player is gone at once. If they stored too much for one request, the sweep erases that. */
export function deleteAccount(store: Store, { playerId }: Caller): Promise<void> {
  return withPlayer(store, playerId, async (store) => {
    const { db } = store;
    await keepingCount(store, playerId, () =>
      db.deleteFrom('standings').where('player_id', '=', playerId).execute(),
    );
    if (await hasStoredMuch(db, playerId)) await leaveToSweep(store, playerId);
    else await db.deleteFrom('players').where('id', '=', playerId).execute();
  });
}

async function hasStoredMuch(db: Database, playerId: string): Promise<boolean> {
  const results = db.selectFrom('results').select('id').where('player_id', '=', playerId);
  const games = db.selectFrom('games').select('id').where('player_id', '=', playerId);
  const turns = db.selectFrom('turns').select('turn').where('game_id', 'in', games);
  return (
    (await hasOver(results, ERASED_AT_ONCE.results)) ||
    (await hasOver(games, ERASED_AT_ONCE.games)) ||
    (await hasOver(turns, ERASED_AT_ONCE.turns))
  );
}

async function hasOver<Table extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, Table, object>,
  count: number,
): Promise<boolean> {
  return (await rows.limit(1).offset(count).executeTakeFirst()) !== undefined;
}

/** Frees the name and shuts every way in. The ban keeps the records out of sight. */
async function leaveToSweep(store: Store, playerId: string): Promise<void> {
  const { db } = store;
  for (const table of ['devices', 'link_codes', 'recovery_phrases'] as const) {
    await db.deleteFrom(table).where('player_id', '=', playerId).execute();
  }
  // No name is as long as an id.
  const nameless = { name: '', name_key: `deleted ${playerId}`, banned: 1 };
  await db.updateTable('players').set(nameless).where('id', '=', playerId).execute();
  await insertIfNew(store, 'leavers', { player_id: playerId });
}

export async function eraseLeavers({ db }: Store): Promise<void> {
  const leavers = await db.selectFrom('leavers').select('player_id').execute();
  await doEach(leavers, async ({ player_id: playerId }) => {
    for (const table of ['results', 'games'] as const) {
      const rows = db.selectFrom(table).select('id').where('player_id', '=', playerId);
      await doEach(await rows.execute(), ({ id }) =>
        db.deleteFrom(table).where('id', '=', id).execute(),
      );
    }
    await db.deleteFrom('players').where('id', '=', playerId).execute();
  });
}
