import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError } from '../api-error.ts';

const [MINUTE, HOUR] = [60, 3600];

/** An address may be a whole classroom, so its allowances are those of forty busy players. */
export const RATES = {
  address: { points: 30_000, duration: MINUTE, what: 'requests from one address' },
  joins: { points: 200, duration: HOUR, what: 'joins and links from one address' },
  player: { points: 3000, duration: MINUTE, what: 'requests from one player' },
  entries: { points: 120, duration: MINUTE, what: 'uploads and new games from one player' },
};

type Rate = keyof typeof RATES;

/** Counts a request against a rate, and throws once that is used up. */
export type Limiter = (rate: Rate, key: string) => Promise<void>;

/** The counts are this process's own, so that no request waits on the database to be refused. */
export function rateLimiter(factor: number): Limiter {
  const limiters = new Map(
    Object.entries(RATES).map(([rate, { points, duration }]) => [
      rate,
      new RateLimiterMemory({ points: points * factor, duration }),
    ]),
  );
  return async (rate, key) => {
    try {
      await limiters.get(rate)?.consume(key);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const seconds = Math.ceil(refusal.msBeforeNext / 1000);
      const message = `There have been too many ${RATES[rate].what}. Try again in ${seconds} s.`;
      throw new ApiError(429, 'too-many-requests', message, seconds);
    }
  };
}
