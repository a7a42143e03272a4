import { InputError, UserFacingError } from '../core/result.ts';
import type { History } from '../history/history.ts';
import { LIMITS } from '../protocol/limits.ts';
import { parseName } from '../protocol/names.ts';
import type { Answer } from '../protocol/routes.ts';
import type { DeviceKind } from '../protocol/wire.ts';
import type { Account } from '../session/online.ts';
import { ACCOUNT_KEY, accountIn, ONLINE_PREFIX } from '../session/online.ts';
import { type Connection, call, LeaderboardError, parseServerUrl } from './api.ts';

export type Device = Answer<'account'>['devices'][number];

const NOT_JOINED =
  'You have not joined a leaderboard. Choose Leaderboard on the home screen, or run: deduce leaderboard join URL --name NAME';

const CODE_LIFE = `${LIMITS.linkCodeMs / 60_000} minutes`;

/** This device's place on one leaderboard. Each change gives the sentence that reports it. */
export class Membership {
  readonly #history: History;
  readonly #device: DeviceKind;
  readonly #signal: AbortSignal;

  constructor(history: History, device: DeviceKind, signal: AbortSignal) {
    this.#history = history;
    this.#device = device;
    this.#signal = signal;
  }

  /** Read afresh each time, since another copy of the program may have joined or left. */
  async account(): Promise<Account | undefined> {
    return accountIn(await this.#history.preferences());
  }

  async connection(): Promise<Connection & Account> {
    const account = await this.account();
    if (!account) throw new UserFacingError(NOT_JOINED);
    return { ...account, signal: this.#signal };
  }

  /** With a code, it joins as one more device of the player who has that name. */
  async join(address: string, typedName: string, code?: string): Promise<string> {
    const url = parseServerUrl(address);
    const body = { name: parseName(typedName), device: this.#device };
    const joined = await this.account();
    if (joined) throw new InputError(`You are ${joined.name} at ${joined.url}. Leave there first.`);
    // A history that cannot be written fails here, before a name is taken that no token would open.
    await this.#history.setPreferences({ [ACCOUNT_KEY]: {} });
    const connection = { url, signal: this.#signal };
    const { token, name = body.name } = await (code === undefined
      ? call(connection, 'join', { body })
      : call(connection, 'link', { body: { ...body, code } }));
    await this.#history.setPreferences({ [ACCOUNT_KEY]: { url, token, name } });
    return `You have joined ${url} as ${name}. Your best times upload by themselves.`;
  }

  async rename(typed: string): Promise<string> {
    const body = { name: parseName(typed) };
    const { name } = await call(await this.connection(), 'rename', { body });
    await this.#noteName(name);
    return `You are now ${name}.`;
  }

  async devices(): Promise<Device[]> {
    const { name, devices } = await call(await this.connection(), 'account', {});
    await this.#noteName(name);
    return devices;
  }

  async makeCode(): Promise<string> {
    const connection = await this.connection();
    const { code } = await call(connection, 'makeCode', {});
    return `Within ${CODE_LIFE}, link a device to ${connection.url} with the name ${connection.name} and the code ${code}`;
  }

  async revoke(id: string): Promise<string> {
    const device = (await this.devices()).find((each) => each.id === id);
    if (!device) throw new InputError('You have no device with that id.');
    if (device.isThisOne) throw new InputError('That is this device. Leave instead.');
    await call(await this.connection(), 'revoke', { params: { id } });
    return 'That device has been revoked.';
  }

  /** What a player should hear before leaving, given their devices if those are known. */
  static leavingWarning(devices: Device[] | undefined): string | undefined {
    if (devices && devices.length > 1) return undefined;
    const opening = devices ? 'This is your only device.' : 'This may be your only device.';
    return `${opening} Your scores stay ranked, but you could not return to them, or delete them.`;
  }

  /** It works with no server too. The last device to leave is given a code to come back with. */
  async leave(): Promise<string> {
    const connection = await this.connection();
    let wayBack = '';
    try {
      const devices = await this.devices();
      if (devices.length === 1) wayBack = ` Changed your mind? ${await this.makeCode()}`;
      const own = devices.find(({ isThisOne }) => isThisOne);
      if (own) await call(connection, 'revoke', { params: { id: own.id } });
    } catch (error) {
      if (!(error instanceof LeaderboardError)) throw error;
    }
    await this.#forget();
    return `You have left ${connection.url}, and nothing more is sent.${wayBack}`;
  }

  async deleteAccount(): Promise<string> {
    const connection = await this.connection();
    await call(connection, 'deleteAccount', {});
    await this.#forget();
    return `Your account and its scores have been deleted from ${connection.url}.`;
  }

  async #noteName(name: string): Promise<void> {
    const account = await this.account();
    if (!account || account.name === name) return;
    await this.#history.setPreferences({ [ACCOUNT_KEY]: { ...account, name } });
  }

  async #forget(): Promise<void> {
    const keys = Object.keys(await this.#history.preferences());
    const ours = keys.filter((key) => key.startsWith(ONLINE_PREFIX));
    await this.#history.setPreferences(Object.fromEntries(ours.map((key) => [key, null])));
  }
}
