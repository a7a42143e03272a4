import { range } from '../../core/numbers.ts';
import { draw, type Random } from '../../core/random.ts';
import { checkLevel, type SetLevel } from './levels.ts';
import type { SetDeal } from './types.ts';
import { findGroups } from './variants/groups.ts';
import { type SetVariant, variantOf } from './variants/variants.ts';

/** Throws an InputError if the variant has no such level. */
export function dealSet(level: SetLevel, random: Random, variant?: SetVariant): SetDeal {
  checkLevel(level, variant);
  const { group, table, puzzle, shuffles, ...rest } = variantOf({ variant });
  const deck = [...rest.deck];
  if (level !== 'puzzle') {
    const cards = draw(deck, deck.length, random);
    return shuffles ? { cards, shuffle: draw(range(deck.length), deck.length, random) } : { cards };
  }
  // One table in forty will do at worst, so drawing again is both quick and unbiased.
  for (;;) {
    const cards = draw(deck, table, random);
    if (findGroups(group, cards).length === puzzle) return { cards };
  }
}
