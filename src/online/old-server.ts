// A server of an earlier release does not know that it is old, so its refusals are read here.
import { UserFacingError } from '../core/result.ts';
import { splitLevel } from '../core/variants.ts';
import { isRefusal, LeaderboardError } from './api.ts';

/** A missing room has the same code, so only the first release's own words tell the two apart. */
const NO_SUCH_ROUTE = 'There is no such route.';

export const BEST_TOO_NEW =
  'This leaderboard is too old for one of your best times, which is sent once its host upgrades it.';

export function lacksRoute(error: unknown): boolean {
  return error instanceof LeaderboardError && error.message === NO_SUCH_ROUTE;
}

/** For a level that this release ranks. A server that has no such variant calls it a mistake. */
export function explainUnknownLevel(error: unknown, level: string): never {
  if (!splitLevel(level).variant || !isRefusal(error, 'bad-request')) throw error;
  const text = 'This leaderboard is too old for that variant. Its host can upgrade it.';
  throw new UserFacingError(text, { cause: error });
}
