import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError } from '../api-error.ts';
import type { Store } from '../database/store.ts';
import { countOnAllServers } from './shared-counts.ts';

const [MINUTE, HOUR] = [60, 3600];

/** An address may be a whole classroom, so its allowances are those of forty busy players. */
export const RATES = {
  address: { points: 30_000, duration: MINUTE, what: 'requests from one address' },
  joins: { points: 200, duration: HOUR, what: 'joins, links and recoveries from one address' },
  guests: { points: 300, duration: HOUR, what: 'new guests from one address' },
  rooms: { points: 300, duration: HOUR, what: 'new rooms from one address' },
  guesses: { points: 200, duration: 10 * MINUTE, what: 'wrong room codes from one address' },
  player: { points: 3000, duration: MINUTE, what: 'requests from one player' },
  entries: { points: 120, duration: MINUTE, what: 'uploads and new games from one player' },
};

type Rate = keyof typeof RATES;

/** These guard names, secrets and the database's size, so all servers share their counts. */
const SHARED = new Set<Rate>(['joins', 'guests', 'rooms']);

/**
 * The rates that are not shared guard a process's time, or would cost it too much to share: their
 * counts are its own, and no request waits on the database to be refused.
 */
export class Limiter {
  readonly #store: Store;
  readonly #factor: number;
  readonly #inMemory = new Map<Rate, RateLimiterMemory>();

  constructor(store: Store, factor: number) {
    this.#store = store;
    this.#factor = factor;
  }

  /** Counts a request against a rate, and throws once that is used up. */
  async count(rate: Rate, key: string, requests = 1): Promise<void> {
    if (SHARED.has(rate)) {
      const { points, duration } = RATES[rate];
      const lastsMs = duration * 1000;
      const { tries, leftMs } = await countOnAllServers(this.#store, `${rate} ${key}`, lastsMs);
      if (tries > points * this.#factor) throw tooMany(rate, leftMs);
      return;
    }
    try {
      await this.#limiterOf(rate).consume(key, requests);
    } catch (refusal) {
      throw refusal instanceof RateLimiterRes ? tooMany(rate, refusal.msBeforeNext) : refusal;
    }
  }

  /** Takes back a request that was counted in this process. */
  async refund(rate: Rate, key: string): Promise<void> {
    await this.#limiterOf(rate).reward(key);
  }

  #limiterOf(rate: Rate): RateLimiterMemory {
    let limiter = this.#inMemory.get(rate);
    if (!limiter) {
      const { points, duration } = RATES[rate];
      limiter = new RateLimiterMemory({ points: points * this.#factor, duration });
      this.#inMemory.set(rate, limiter);
    }
    return limiter;
  }
}

function tooMany(rate: Rate, waitMs: number): ApiError {
  const seconds = Math.ceil(waitMs / 1000);
  const message = `There have been too many ${RATES[rate].what}. Try again in ${seconds} s.`;
  return new ApiError(429, 'too-many-requests', message, seconds);
}
