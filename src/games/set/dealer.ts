import { range } from '../../core/numbers.ts';
import { draw, type Random } from '../../core/random.ts';
import { DECK_SIZE, findSets } from './cards.ts';
import { PUZZLE_SETS, type SetLevel, TABLE_SIZE } from './levels.ts';
import type { SetDeal } from './types.ts';

export function dealSet(level: SetLevel, random: Random): SetDeal {
  const deck = range(DECK_SIZE);
  if (level !== 'puzzle') return { cards: draw(deck, DECK_SIZE, random) };
  // About one table in forty holds six sets, so drawing again is both quick and unbiased.
  for (;;) {
    const cards = draw(deck, TABLE_SIZE, random);
    if (findSets(cards).length === PUZZLE_SETS) return { cards };
  }
}
