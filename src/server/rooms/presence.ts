// Who is there is told by streams, on any server. Each stream of a player has a row that its server
// renews. One whose rows have all run out is away, and one who never had a stream never is.
import type { Person } from '../../core/room/events.ts';
import { inBatches, type Store } from '../database/store.ts';

export const RENEW_MS = 4000;
const HELD_MS = 3 * RENEW_MS;
/** A reload takes less than this, and so nobody sees it. */
const GRACE_MS = 2000;

export async function holdStream({ db, now }: Store, id: string, code: string, person: Person) {
  const held = { held_until: now() + HELD_MS };
  await db
    .insertInto('room_streams')
    .values({ id, code, person, ...held })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(held))
    .execute();
}

export const renewStreams = (store: Store, ids: string[]) => holdFor(store, ids, HELD_MS);

export const releaseStream = (store: Store, id: string) => holdFor(store, [id], GRACE_MS);

async function holdFor({ db, now }: Store, ids: string[], ms: number): Promise<void> {
  for (const batch of inBatches(ids)) {
    const held = { held_until: now() + ms };
    await db.updateTable('room_streams').set(held).where('id', 'in', batch).execute();
  }
}

export function lapsedStreams({ db, now }: Store) {
  return db.selectFrom('room_streams').selectAll().where('held_until', '<=', now()).execute();
}

export async function forgetStream({ db, now }: Store, id: string): Promise<void> {
  const row = db.deleteFrom('room_streams').where('id', '=', id);
  await row.where('held_until', '<=', now()).execute();
}

/** Those who have a stream of this room open. */
export async function peopleFollowing({ db, now }: Store, code: string): Promise<Set<Person>> {
  const rows = await db
    .selectFrom('room_streams')
    .select('person')
    .where('code', '=', code)
    .where('held_until', '>', now())
    .execute();
  return new Set(rows.map(({ person }) => person));
}
