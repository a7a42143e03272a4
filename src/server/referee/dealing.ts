import { randomInt } from 'node:crypto';
import type { Random } from '../../core/random.ts';
import { parse, parseJson } from '../../core/schema.ts';
import { schemaOf } from '../../games/record-schemas.ts';
import { definitionOf } from '../../games/registry.ts';
import { insertIfNew, readStored, type Store } from '../database/store.ts';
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
  const { dailyOptions: options, loadRankingRules } = definitionOf(game);
  if (stored) return storedDeal(game, options, stored.deal);

  const deal = (await loadRankingRules()).deal(options, secretRandom);
  await noteDeal(store, { game, options, deal });
  await insertIfNew(store, 'dailies', { day, game, deal: JSON.stringify(deal) });
  return dailyDeal(store, game, day);
}

export function storedDeal(game: string, options: unknown, text: string): unknown {
  const schema = schemaOf(game);
  return readStored(() => parse(schema, { options, deal: parseJson(text), log: [] }).deal);
}
