import { randomId } from '../../core/system.ts';
import { DAY_MS } from '../../protocol/days.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { parseName } from '../../protocol/names.ts';
import type { Answer } from '../../protocol/routes.ts';
import type { Store } from '../database/store.ts';
import { digest } from '../digest.ts';
import { authenticate, type Caller, newToken } from './accounts.ts';

/** No account's id has a colon. */
const GUEST = 'guest:';

export const isGuest = (playerId: string) => playerId.startsWith(GUEST);

/** A guest's name is reserved nowhere, and a room tells those of one name apart. */
export async function addGuest({ db, now }: Store, typed: string): Promise<Answer<'addGuest'>> {
  const name = parseName(typed);
  const token = newToken();
  const guest = { id: GUEST + randomId(), name, token_hash: digest(token), seen_at: now() };
  await db.insertInto('guests').values(guest).execute();
  return { token, name };
}

/** A guest, or else a player with an account. */
export async function authenticateForRooms(store: Store, token = ''): Promise<Caller> {
  const { db, now } = store;
  const guest = await db
    .selectFrom('guests')
    .select(['id', 'name', 'seen_at'])
    .where('token_hash', '=', digest(token))
    .executeTakeFirst();
  if (!guest) return authenticate(store, token);
  if (now() - guest.seen_at > DAY_MS) {
    await db.updateTable('guests').set({ seen_at: now() }).where('id', '=', guest.id).execute();
  }
  return { playerId: guest.id, deviceId: guest.id, name: guest.name };
}

export async function forgetGuests({ db, now }: Store): Promise<void> {
  await db
    .deleteFrom('guests')
    .where('seen_at', '<=', now() - LIMITS.idleGuestMs)
    .execute();
}
