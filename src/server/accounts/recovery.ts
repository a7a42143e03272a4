import { LIMITS } from '../../protocol/limits.ts';
import type { Answer, Received } from '../../protocol/routes.ts';
import { ApiError } from '../api-error.ts';
import type { Store } from '../database/store.ts';
import { digest } from '../digest.ts';
import { addDevice, type Caller, devicesOf, findPlayer, withPlayer } from './accounts.ts';
import { parsePhrase, randomPhrase } from './phrase.ts';

/** The player's id is the salt, so that one guess at a stolen database tests one account. */
const hashOf = (playerId: string, phrase: string) => digest(`${playerId} ${phrase}`);

/** A new phrase takes the place of any earlier one. */
export function makePhrase(store: Store, { playerId }: Caller): Promise<Answer<'makePhrase'>> {
  const phrase = randomPhrase();
  const row = { phrase_hash: hashOf(playerId, phrase), wrong_tries: 0, counted_until: 0 };
  return withPlayer(store, playerId, async ({ db }) => {
    await db
      .insertInto('recovery_phrases')
      .values({ player_id: playerId, ...row })
      .onConflict((conflict) => conflict.column('player_id').doUpdateSet(row))
      .execute();
    return { phrase };
  });
}

export async function recover(
  store: Store,
  { name, phrase: typed, ...device }: Received<'recover'>['body'],
): Promise<Answer<'recover'>> {
  const phrase = parsePhrase(typed);
  const player = await findPlayer(store, name);
  // A wrong try must be counted, so the refusal waits until the transaction is over.
  const token =
    player &&
    (await withPlayer(store, player.id, async (store) => {
      if (!(await tryPhrase(store, player.id, phrase))) return undefined;
      await dropOldestIfFull(store, player.id);
      return addDevice(store, player.id, device);
    }));
  if (!token) throw new ApiError(403, 'wrong-phrase', 'That name or recovery phrase is wrong.');
  return { token, name: player.name };
}

/** The tries come back with time, or a stranger's guesses would spoil a phrase for good. */
async function tryPhrase({ db, now }: Store, playerId: string, phrase: string): Promise<boolean> {
  const stored = await db
    .selectFrom('recovery_phrases')
    .selectAll()
    .where('player_id', '=', playerId)
    .executeTakeFirst();
  if (!stored) return false;
  const waitMs = stored.counted_until - now();
  if (waitMs > 0 && stored.wrong_tries >= LIMITS.phraseTries) {
    const message = `That name has had too many wrong phrases. Try again in ${Math.ceil(waitMs / 60_000)} min.`;
    throw new ApiError(429, 'too-many-tries', message, Math.ceil(waitMs / 1000));
  }
  if (stored.phrase_hash === hashOf(playerId, phrase)) return true;
  const count =
    waitMs > 0
      ? { wrong_tries: stored.wrong_tries + 1 }
      : { wrong_tries: 1, counted_until: now() + LIMITS.phraseTriesMs };
  await db.updateTable('recovery_phrases').set(count).where('player_id', '=', playerId).execute();
  return false;
}

/** Someone who has lost every device can revoke none, so the oldest gives way. */
async function dropOldestIfFull({ db }: Store, playerId: string): Promise<void> {
  const devices = await devicesOf(db, playerId).execute();
  if (devices.length < LIMITS.devices) return;
  await db.deleteFrom('devices').where('id', '=', devices[0].id).execute();
}
