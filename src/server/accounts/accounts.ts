import { randomBytes } from 'node:crypto';
import { randomId } from '../../core/system.ts';
import { spellCode } from '../../protocol/codes.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { nameKey, parseName } from '../../protocol/names.ts';
import type { Answer, Received } from '../../protocol/routes.ts';
import { type DeviceKind, UNKNOWN_TOKEN } from '../../protocol/wire.ts';
import { ApiError, notFound } from '../api-error.ts';
import { isConflict } from '../database/open.ts';
import { type Database, insertIfNew, inTransaction, type Store } from '../database/store.ts';
import { digest } from '../digest.ts';
import { randomCode } from '../random-code.ts';

const CODE_LENGTH = 8;

/** Who is asking. */
export interface Caller {
  playerId: string;
  deviceId: string;
  name: string;
}

interface NewDevice {
  device?: DeviceKind;
  token?: string;
}

const unknownToken = () =>
  new ApiError(401, UNKNOWN_TOKEN, 'This device has not joined, or has been revoked.');

export async function authenticate({ db }: Store, token: string | undefined): Promise<Caller> {
  const found = await db
    .selectFrom('devices')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['player_id as playerId', 'devices.id as deviceId', 'name', 'banned'])
    .where('token_hash', '=', digest(token ?? ''))
    .executeTakeFirst();
  if (!found) throw unknownToken();
  if (found.banned) throw new ApiError(403, 'banned', 'The host has banned this player.');
  return found;
}

/** A transaction that no other on the same player overlaps, on any server. */
export function withPlayer<T>(
  store: Store,
  playerId: string,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  return inTransaction(store, async (store) => {
    if (!(await lockPlayer(store.db, playerId))) throw unknownToken();
    return work(store);
  });
}

/** Until the transaction ends. False if there is no such player. */
export async function lockPlayer(db: Database, playerId: string): Promise<boolean> {
  // An update that changes nothing is a row lock that both engines understand.
  const { numUpdatedRows } = await db
    .updateTable('players')
    .set((row) => ({ banned: row.ref('banned') }))
    .where('id', '=', playerId)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export function join(store: Store, typed: string, device: NewDevice = {}): Promise<Answer<'join'>> {
  const names = namesOf(typed);
  const player = { id: randomId(), ...names, banned: 0, joined_at: store.now() };
  return unlessTaken(
    inTransaction(store, async (store) => {
      await store.db.insertInto('players').values(player).execute();
      return { name: names.name, token: await addDevice(store, player.id, device) };
    }),
  );
}

export async function rename({ db }: Store, { playerId }: Caller, typed: string) {
  const names = namesOf(typed);
  await unlessTaken(db.updateTable('players').set(names).where('id', '=', playerId).execute());
  return { name: names.name };
}

function namesOf(typed: string) {
  const name = parseName(typed);
  return { name, name_key: nameKey(name) };
}

export async function describeAccount({ db }: Store, caller: Caller): Promise<Answer<'account'>> {
  const rows = await devicesOf(db, caller.playerId).execute();
  const devices = rows.map(({ id, kind, added_at }) => ({
    id,
    kind: kind ?? undefined,
    addedAt: new Date(added_at).toISOString(),
    isThisOne: id === caller.deviceId,
  }));
  const phrase = await db
    .selectFrom('recovery_phrases')
    .select('player_id')
    .where('player_id', '=', caller.playerId)
    .executeTakeFirst();
  return { name: caller.name, devices, hasPhrase: phrase !== undefined };
}

export function revoke(store: Store, caller: Caller, deviceId: string): Promise<void> {
  const { playerId } = caller;
  return withPlayer(store, playerId, async ({ db }) => {
    const { numDeletedRows } = await db
      .deleteFrom('devices')
      .where('id', '=', deviceId)
      .where('player_id', '=', playerId)
      .executeTakeFirst();
    if (numDeletedRows === 0n) throw notFound('device');
    // A lost device may have made a code, which would let it back in.
    if (deviceId !== caller.deviceId) await dropCode(db, playerId);
  });
}

/** A new code takes the place of any earlier one. */
export function makeCode(store: Store, { playerId }: Caller): Promise<Answer<'makeCode'>> {
  const code = randomCode(CODE_LENGTH);
  const row = {
    player_id: playerId,
    code_hash: digest(code),
    tries_left: LIMITS.linkCodeTries,
    expires_at: store.now() + LIMITS.linkCodeMs,
  };
  return withPlayer(store, playerId, async ({ db }) => {
    const devices = await devicesOf(db, playerId).execute();
    if (devices.length >= LIMITS.devices) {
      const message = `A player has at most ${LIMITS.devices} devices. Revoke one first.`;
      throw new ApiError(409, 'too-many-devices', message);
    }
    await dropCode(db, playerId);
    await db.insertInto('link_codes').values(row).execute();
    return {
      code: `${code.slice(0, 4)}-${code.slice(4)}`,
      expiresAt: new Date(row.expires_at).toISOString(),
    };
  });
}

export async function link(
  store: Store,
  { name, code, ...device }: Received<'link'>['body'],
): Promise<Answer<'link'>> {
  const player = await findPlayer(store, name);
  const codeHash = digest(spellCode(code));
  // A wrong try must be counted, so the refusal waits until the transaction is over.
  const token =
    player &&
    (await withPlayer(store, player.id, async (store) => {
      const tried = await store.db
        .updateTable('link_codes')
        .set((row) => ({ tries_left: row('tries_left', '-', 1) }))
        .where('player_id', '=', player.id)
        .where('tries_left', '>', 0)
        .where('expires_at', '>', store.now())
        .returning('code_hash')
        .executeTakeFirst();
      if (tried?.code_hash !== codeHash) return undefined;
      await dropCode(store.db, player.id);
      return addDevice(store, player.id, device);
    }));
  if (!token) throw new ApiError(403, 'wrong-code', 'That name or code is wrong, used or too old.');
  return { token, name: player.name };
}

export function findPlayer({ db }: Store, name: string) {
  return db
    .selectFrom('players')
    .select(['id', 'name'])
    .where('name_key', '=', namesOf(name).name_key)
    .executeTakeFirst();
}

/** Oldest first. */
export function devicesOf(db: Database, playerId: string) {
  return db
    .selectFrom('devices')
    .selectAll()
    .where('player_id', '=', playerId)
    .orderBy('added_at')
    .orderBy('id');
}

export const newToken = () => randomBytes(32).toString('base64url');

export async function addDevice(store: Store, playerId: string, asked: NewDevice): Promise<string> {
  const { device: kind, token = newToken() } = asked;
  const device = { id: randomId(), player_id: playerId, kind, added_at: store.now() };
  if (!(await insertIfNew(store, 'devices', { ...device, token_hash: digest(token) }))) {
    throw new ApiError(409, 'token-taken', 'A device has that token already.');
  }
  return token;
}

async function dropCode(db: Database, playerId: string): Promise<void> {
  await db.deleteFrom('link_codes').where('player_id', '=', playerId).execute();
}

function unlessTaken<T>(naming: Promise<T>): Promise<T> {
  return naming.catch((error: unknown) => {
    throw isConflict(error) ? new ApiError(409, 'name-taken', 'That name is taken.') : error;
  });
}
