import * as z from 'zod/mini';
import type { History } from '../history/history.ts';
import { nameKey } from '../protocol/names.ts';
import {
  ACCOUNT_KEY,
  type Account,
  accountIn,
  asAccount,
  ONLINE_PREFIX,
} from '../session/online.ts';

const FORMER_KEY = `${ONLINE_PREFIX}former`;
const KEPT_KEY = `${ONLINE_PREFIX}kept`;
const NEW_PHRASE_KEY = `${ONLINE_PREFIX}newPhrase`;

/** A recovery phrase that was asked for, and is not written down yet. It has no words until the answer comes. */
const newPhrase = z.object({ words: z.optional(z.string()) });
type NewPhrase = z.output<typeof newPhrase>;

const formerAccount = z.object({
  url: z.string(),
  name: z.string(),
  reason: z.enum(['left', 'deleted', 'signed-out']),
  /** The link code that a last device was given as it left. */
  wayBack: z.optional(z.object({ code: z.string(), until: z.number() })),
});

/** The account that a device had last, and why it no longer has it. */
export type FormerAccount = z.output<typeof formerAccount>;

type Whose = Pick<Account, 'url' | 'name'>;

const isOf = (one: Whose, other: Whose) =>
  one.url === other.url && nameKey(one.name) === nameKey(other.name);

/** What a device remembers of its account. Another copy of the program may change it at any time. */
export class StoredAccount {
  readonly #history: History;

  constructor(history: History) {
    this.#history = history;
  }

  async current(): Promise<Account | undefined> {
    return accountIn(await this.#history.preferences());
  }

  async former(): Promise<FormerAccount | undefined> {
    const preferences = await this.#history.preferences();
    if (accountIn(preferences)) return undefined;
    return formerAccount.safeParse(preferences[FORMER_KEY]).data;
  }

  async signIn(account: Account): Promise<void> {
    const kept = (await this.#kept()).filter((each) => !isOf(each, account));
    await this.#replaceAll({ [ACCOUNT_KEY]: account, [KEPT_KEY]: kept });
  }

  async signOut(former: FormerAccount): Promise<void> {
    const phrase = former.reason === 'deleted' ? undefined : await this.newPhrase();
    await this.#replaceAll({ [FORMER_KEY]: former, [NEW_PHRASE_KEY]: phrase ?? null });
  }

  async noteName(name: string): Promise<void> {
    const account = await this.current();
    if (!account || account.name === name) return;
    await this.#history.setPreferences({ [ACCOUNT_KEY]: { ...account, name } });
  }

  /** Puts aside a token that may be the only way into an account. It is sent only on joining. */
  async keep({ url, name, token }: Account): Promise<void> {
    const kept = [...(await this.#kept()), { url, name, token }];
    await this.#history.setPreferences({ [KEPT_KEY]: kept });
  }

  async drop(token: string): Promise<void> {
    const kept = (await this.#kept()).filter((each) => each.token !== token);
    await this.#history.setPreferences({ [KEPT_KEY]: kept });
  }

  async keptFor(whose: Whose): Promise<Account[]> {
    return (await this.#kept()).filter((each) => isOf(each, whose));
  }

  async newPhrase(): Promise<NewPhrase | undefined> {
    return newPhrase.safeParse((await this.#history.preferences())[NEW_PHRASE_KEY]).data;
  }

  noteNewPhrase(phrase: NewPhrase | null): Promise<void> {
    return this.#history.setPreferences({ [NEW_PHRASE_KEY]: phrase });
  }

  async #kept(): Promise<Account[]> {
    const stored = (await this.#history.preferences())[KEPT_KEY];
    return Array.isArray(stored) ? stored.flatMap((each) => asAccount(each) ?? []) : [];
  }

  /** One account's uploads and open games are not another's. Only the kept tokens outlast it. */
  async #replaceAll(values: Record<string, unknown>): Promise<void> {
    const keys = Object.keys(await this.#history.preferences());
    const stale = keys.filter((key) => key.startsWith(ONLINE_PREFIX) && key !== KEPT_KEY);
    const cleared = Object.fromEntries(stale.map((key) => [key, null]));
    await this.#history.setPreferences({ ...cleared, ...values });
  }
}
