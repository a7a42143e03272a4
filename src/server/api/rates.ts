import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { countJoin } from '../accounts/join-counts.ts';
import { ApiError } from '../api-error.ts';
import type { Store } from '../database/store.ts';

const [MINUTE, HOUR] = [60, 3600];

/** An address may be a whole classroom, so its allowances are those of forty busy players. */
export const RATES = {
  address: { points: 30_000, duration: MINUTE, what: 'requests from one address' },
  joins: { points: 200, duration: HOUR, what: 'joins, links and recoveries from one address' },
  player: { points: 3000, duration: MINUTE, what: 'requests from one player' },
  entries: { points: 120, duration: MINUTE, what: 'uploads and new games from one player' },
};

type Rate = keyof typeof RATES;

/** Counts a request against a rate, and throws once that is used up. */
export type Limiter = (rate: Rate, key: string, requests?: number) => Promise<void>;

/**
 * Joins guard names and secrets, so all servers share their count. The other rates guard a
 * process's time: their counts are its own, and no request waits on the database to be refused.
 */
export function rateLimiter(store: Store, factor: number): Limiter {
  const inMemory = ({ points, duration }: (typeof RATES)[Rate]) =>
    new RateLimiterMemory({ points: points * factor, duration });
  const limiters = {
    address: inMemory(RATES.address),
    player: inMemory(RATES.player),
    entries: inMemory(RATES.entries),
  };
  return async (rate, key, requests = 1) => {
    if (rate === 'joins') {
      const { tries, leftMs } = await countJoin(store, key, RATES.joins.duration * 1000);
      if (tries > RATES.joins.points * factor) throw tooMany(rate, leftMs);
      return;
    }
    await limiters[rate].consume(key, requests).catch((refusal: unknown) => {
      throw refusal instanceof RateLimiterRes ? tooMany(rate, refusal.msBeforeNext) : refusal;
    });
  };
}

function tooMany(rate: Rate, waitMs: number): ApiError {
  const seconds = Math.ceil(waitMs / 1000);
  const message = `There have been too many ${RATES[rate].what}. Try again in ${seconds} s.`;
  return new ApiError(429, 'too-many-requests', message, seconds);
}
