import { LIMITS } from '../../protocol/limits.ts';
import type { Instant, Store } from '../database/store.ts';
import type { Caller } from './accounts.ts';
import { authenticateForRooms } from './guests.ts';

/** Whose the tokens used in rooms are, so that a move need not ask the database. */
export class RecentCallers {
  readonly #store: Store;
  /** The oldest comes first. */
  readonly #known = new Map<string, { caller: Caller; until: Instant }>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** By what the database said within the last few seconds. */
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
    this.#known.set(token, { caller, until: now + LIMITS.tokenTrustedMs });
    return caller;
  }

  forget(playerId: string): void {
    for (const [token, { caller }] of this.#known) {
      if (caller.playerId === playerId) this.#known.delete(token);
    }
  }
}
