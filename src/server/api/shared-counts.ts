import type { Store } from '../database/store.ts';
import { digest } from '../digest.ts';

/**
 * Counts a join, a new guest or a new room, under a key that names an address. Gives how many there
 * have been since the count began, and how long it has left to run.
 */
export async function countOnAllServers({ db, now }: Store, key: string, lastsMs: number) {
  const at = now();
  await db.deleteFrom('join_counts').where('counted_until', '<=', at).execute();
  const { tries, counted_until } = await db
    .insertInto('join_counts')
    .values({ address_hash: digest(key), tries: 1, counted_until: at + lastsMs })
    .onConflict((conflict) =>
      conflict
        .column('address_hash')
        .doUpdateSet((row) => ({ tries: row('join_counts.tries', '+', 1) })),
    )
    .returning(['tries', 'counted_until'])
    .executeTakeFirstOrThrow();
  return { tries, leftMs: counted_until - at };
}
