import { randomInt } from 'node:crypto';
import type { Random } from '../../core/random.ts';
import { rankingRulesOf } from '../../protocol/rankings.ts';
import type { Store } from '../database/tables.ts';
import { noteDeal } from '../rankings/results.ts';

/** Twelve visible cards would be enough to work out a small seed. */
export const secretRandom: Random = { below: (bound) => randomInt(bound) };

/** The day's deal. Of two servers that both make one, the first to store it wins. */
export async function dailyDeal(store: Store, game: string, day: string): Promise<unknown> {
  const stored = await store.db
    .selectFrom('dailies')
    .select('deal')
    .where((row) => row.and({ day, game }))
    .executeTakeFirst();
  if (stored) return JSON.parse(stored.deal);

  const rankingRules = rankingRulesOf(game);
  const options = rankingRules.dailyOptions;
  const deal = rankingRules.deal(options, secretRandom);
  await noteDeal(store, { game, options, deal });
  await store.db
    .insertInto('dailies')
    .values({ day, game, deal: JSON.stringify(deal) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return dailyDeal(store, game, day);
}
