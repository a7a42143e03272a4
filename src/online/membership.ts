import { InputError, messageOf, UserFacingError } from '../core/result.ts';
import { randomId } from '../core/system.ts';
import type { History } from '../history/history.ts';
import { LIMITS } from '../protocol/limits.ts';
import { parseName } from '../protocol/names.ts';
import type { Answer } from '../protocol/routes.ts';
import { type DeviceKind, UNKNOWN_TOKEN } from '../protocol/wire.ts';
import type { Account } from '../session/online.ts';
import { type Connection, call, isRefusal, LeaderboardError, parseServerUrl } from './api.ts';
import { type FormerAccount, StoredAccount } from './stored-account.ts';

export type AccountDetails = Answer<'account'>;
export type Device = AccountDetails['devices'][number];

/** What was done, in a sentence. */
export interface Report {
  text: string;
  /** A new recovery phrase. This device keeps it until it has been written down. */
  phrase?: string;
}

/** What shows that a name is the player's own. With neither, the name is a new one. */
export interface Proof {
  code?: string;
  phrase?: string;
}

interface Admission {
  account: Account;
  needsPhrase: boolean;
}

interface Handover extends Proof {
  isRevoked: boolean;
}

const NO_HANDOVER: Handover = { isRevoked: false };

const NOT_JOINED =
  'You have not joined a leaderboard. Choose Together and then Account, or run: deduce leaderboard join URL --name NAME';
const NO_PHRASES =
  'This leaderboard is too old for recovery phrases. Its host can upgrade it; until then, link a second device.';
export const PHRASE_IN_DOUBT =
  'A new recovery phrase was asked for and never came, so any earlier one may no longer work. Make a new one.';
const UPLOADS = 'Your best times upload by themselves';

const CODE_LIFE = `${LIMITS.linkCodeMs / 60_000} minutes`;

export const signedOutText = ({ url }: { url: string }) =>
  `This device is signed out of ${url}: it was revoked, or its account was deleted.`;

/** This device's place on one leaderboard. */
export class Membership {
  readonly #stored: StoredAccount;
  readonly #device: DeviceKind;
  readonly #signal: AbortSignal;

  constructor(history: History, device: DeviceKind, signal: AbortSignal) {
    this.#stored = new StoredAccount(history);
    this.#device = device;
    this.#signal = signal;
  }

  account(): Promise<Account | undefined> {
    return this.#stored.current();
  }

  formerAccount(): Promise<FormerAccount | undefined> {
    return this.#stored.former();
  }

  /** The account that its server has shut this device out of, if that is how things stand. */
  async signedOutOf(): Promise<FormerAccount | undefined> {
    const former = await this.#stored.former();
    return former?.reason === 'signed-out' ? former : undefined;
  }

  async connection(): Promise<Connection & Account> {
    const account = await this.account();
    if (account) return { ...account, signal: this.#signal, signOut: () => this.#signOut(account) };
    const lost = await this.signedOutOf();
    throw new UserFacingError(lost ? `${signedOutText(lost)} Join or link it again.` : NOT_JOINED);
  }

  async join(address: string, typedName: string, proof: Proof = {}): Promise<Report> {
    const [url, name] = [parseServerUrl(address), parseName(typedName)];
    const joined = await this.account();
    if (joined) throw new InputError(`You are ${joined.name} at ${joined.url}. Leave there first.`);
    const former = await this.#stored.former();
    const { account, needsPhrase } =
      (await this.#comeBack(url, name)) ?? (await this.#addDevice(url, name, proof));
    await this.#stored.signIn(account);

    const hadDeleted = former?.reason === 'deleted' && former.url === url;
    const exception = hadDeleted ? ', but not those that your deleted account sent' : '';
    const text = `You have joined ${url} as ${account.name}. ${UPLOADS}${exception}.`;
    if (!needsPhrase) return { text };
    return this.#newPhrase().then(
      (phrase) => ({ text, phrase }),
      (error: unknown) => ({
        text: `${text} You have no recovery phrase yet. ${messageOf(error)}`,
      }),
    );
  }

  async rename(typed: string): Promise<Report> {
    const body = { name: parseName(typed) };
    const { name } = await call(await this.connection(), 'rename', { body });
    await this.#stored.noteName(name);
    return { text: `You are now ${name}.` };
  }

  async details(): Promise<AccountDetails> {
    const details = await call(await this.connection(), 'account', {});
    await this.#stored.noteName(details.name);
    return { ...details, hasPhrase: details.hasPhrase && !(await this.isPhraseInDoubt()) };
  }

  /** Whether the server may hold a recovery phrase that never reached this device. */
  async isPhraseInDoubt(): Promise<boolean> {
    const phrase = await this.#stored.newPhrase();
    return phrase !== undefined && phrase.words === undefined;
  }

  async unwrittenPhrase(): Promise<string | undefined> {
    return (await this.#stored.newPhrase())?.words;
  }

  /** Forgets a new recovery phrase, now that the player has it. */
  async notePhraseWritten(): Promise<void> {
    if (await this.unwrittenPhrase()) await this.#stored.noteNewPhrase(null);
  }

  async makeCode(): Promise<Report> {
    // Another device may have changed the name.
    await this.details();
    const connection = await this.connection();
    const { code } = await call(connection, 'makeCode', {});
    return { text: linkInstructions(connection, code) };
  }

  async makePhrase(): Promise<Report> {
    const phrase = await this.#newPhrase().catch(async (error: unknown) => {
      if (!(await this.isPhraseInDoubt())) throw error;
      throw new UserFacingError(`${messageOf(error)} ${PHRASE_IN_DOUBT}`);
    });
    return { text: 'You have a new recovery phrase, and no earlier one works.', phrase };
  }

  async revoke(id: string): Promise<Report> {
    const device = (await this.details()).devices.find((each) => each.id === id);
    if (!device) throw new InputError('You have no device with that id.');
    if (device.isThisOne) throw new InputError('That is this device. Leave instead.');
    await call(await this.connection(), 'revoke', { params: { id } });
    return { text: 'That device has been revoked.' };
  }

  /** It works with no server too. The token is given up only once there is another way back. */
  async leave(): Promise<Report> {
    const details = await this.details().catch(() => undefined);
    const lost = await this.signedOutOf();
    const { url, name } = lost ?? (await this.connection());
    const { code, phrase, isRevoked } = details ? await this.#handOver(details) : NO_HANDOVER;
    const sentences = [`You have left ${url}, and nothing more is sent.`];
    const account = await this.account();
    if (account && !isRevoked) {
      await this.#stored.keep(account);
      sentences.push(`This device keeps a way back: join there again as ${name}.`);
    }
    if (code) sentences.push(`Changed your mind? ${linkInstructions({ url, name }, code)}`);
    const wayBack = code ? { code, until: Date.now() + LIMITS.linkCodeMs } : undefined;
    await this.#stored.signOut({ url, name, reason: 'left', wayBack });
    return { text: sentences.join(' '), phrase };
  }

  async deleteAccount(): Promise<Report> {
    const connection = await this.connection();
    const { url, name } = connection;
    await call(connection, 'deleteAccount', {});
    await this.#stored.signOut({ url, name, reason: 'deleted' });
    return { text: `Your account and its scores have been deleted from ${url}.` };
  }

  /** Tries the tokens that were kept from a join that got no answer, or from leaving. */
  async #comeBack(url: string, name: string): Promise<Admission | undefined> {
    for (const kept of await this.#stored.keptFor({ url, name })) {
      try {
        const details = await call({ ...kept, signal: this.#signal }, 'account', {});
        return {
          account: { ...kept, name: details.name },
          needsPhrase: details.hasPhrase === false,
        };
      } catch (error) {
        if (!isRefusal(error, UNKNOWN_TOKEN)) throw error;
      }
    }
    return undefined;
  }

  async #addDevice(url: string, name: string, { code, phrase }: Proof): Promise<Admission> {
    const body = { name, device: this.#device, token: randomId() + randomId() };
    // It is stored first, so that neither a lost answer nor a failing history can cost the name.
    await this.#stored.keep({ url, ...body });
    const connection = { url, signal: this.#signal };
    const ask = () => {
      if (code !== undefined) return call(connection, 'link', { body: { ...body, code } });
      if (phrase === undefined) return call(connection, 'join', { body });
      return call(connection, 'recover', { body: { ...body, phrase } }).catch(explainOldServer);
    };
    try {
      // An older server ignores the token that it is offered, and gives one of its own.
      const given = await ask();
      const account = { url, token: given.token, name: given.name ?? name };
      return { account, needsPhrase: code === undefined && phrase === undefined };
    } catch (error) {
      const mayHaveWorked = error instanceof LeaderboardError && error.isTemporary;
      if (!mayHaveWorked) await this.#stored.drop(body.token);
      throw error;
    }
  }

  async #newPhrase(): Promise<string> {
    const connection = await this.connection();
    await this.#stored.noteNewPhrase({});
    try {
      const { phrase } = await call(connection, 'makePhrase', {});
      await this.#stored.noteNewPhrase({ words: phrase });
      return phrase;
    } catch (error) {
      const mayHaveWorked = error instanceof LeaderboardError && error.isTemporary;
      if (!mayHaveWorked) await this.#stored.noteNewPhrase(null);
      return explainOldServer(error);
    }
  }

  /** Makes the ways back, and then revokes this device. It gives as much as it got done. */
  async #handOver({ devices, hasPhrase }: AccountDetails): Promise<Handover> {
    const connection = await this.connection();
    const isLast = devices.length === 1;
    const own = devices.find(({ isThisOne }) => isThisOne);
    const done = { ...NO_HANDOVER };
    try {
      if (isLast) done.code = (await call(connection, 'makeCode', {})).code;
      // The other devices may have been lost long ago, so this is not for the last one alone.
      if (hasPhrase === false) done.phrase = await this.#newPhrase();
      // On a server with no phrases, a code that soon expires would be all that was left.
      if (!own || (isLast && hasPhrase === undefined)) return done;
      await call(connection, 'revoke', { params: { id: own.id } });
      done.isRevoked = true;
    } catch (error) {
      if (!(error instanceof LeaderboardError)) throw error;
    }
    return done;
  }

  async #signOut(account: Account): Promise<string> {
    // A late answer must not undo a later joining.
    if ((await this.account())?.token === account.token) {
      // The host may only have started the server on the wrong database.
      await this.#stored.keep(account);
      await this.#stored.signOut({ url: account.url, name: account.name, reason: 'signed-out' });
    }
    return signedOutText(account);
  }
}

function linkInstructions({ url, name }: { url: string; name: string }, code: string): string {
  return `Within ${CODE_LIFE}, link a device to ${url} with the name ${name} and the code ${code}`;
}

function explainOldServer(error: unknown): never {
  throw isRefusal(error, 'not-found') ? new UserFacingError(NO_PHRASES) : error;
}
