import { LIMITS } from '../../protocol/limits.ts';
import type { Instant, Store } from '../database/store.ts';
import type { Caller } from './accounts.ts';
import { authenticateForRooms, isGuest } from './guests.ts';

/** A guest cannot be banned, renamed or revoked. */
const GUEST_TRUSTED_MS = 5 * 60_000;

/** Whose the tokens used in rooms are, so that a move need not ask the database. */
export class RecentCallers {
  readonly #store: Store;
  /** The oldest comes first. */
  readonly #known = new Map<string, { caller: Caller; until: Instant }>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** By what the database said a short while ago. */
  async recall(token = ''): Promise<Caller> {
    const known = this.#known.get(token);
    return known && known.until > this.#store.now() ? known.caller : this.check(token);
  }

  /** By what it says now. */
  async check(token = ''): Promise<Caller> {
    this.#known.delete(token);
    const caller = await authenticateForRooms(this.#store, token);
    const now = this.#store.now();
    for (const [each, { until }] of this.#known) {
      if (until > now) break;
      this.#known.delete(each);
    }
    const trustedMs = isGuest(caller.playerId) ? GUEST_TRUSTED_MS : LIMITS.tokenTrustedMs;
    this.#known.set(token, { caller, until: now + trustedMs });
    return caller;
  }

  forget(playerId: string): void {
    for (const [token, { caller }] of this.#known) {
      if (caller.playerId === playerId) this.#known.delete(token);
    }
  }
}
