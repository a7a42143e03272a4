import { range } from '../../core/numbers.ts';
import { draw, type Random, shuffled } from '../../core/random.ts';
import { checkLevel, type SetLevel } from './levels.ts';
import type { SetDeal } from './types.ts';
import { findGroups } from './variants/groups.ts';
import { type SetVariant, variantOf } from './variants/variants.ts';

/** Throws an InputError if the variant has no such level. */
export function dealSet(level: SetLevel, random: Random, variant?: SetVariant): SetDeal {
  checkLevel(level, variant);
  const { deck, group, table, puzzle, shuffles } = variantOf({ variant });
  if (level !== 'puzzle') {
    const cards = shuffled(deck, random);
    return shuffles ? { cards, shuffle: shuffled(range(deck.length), random) } : { cards };
  }
  const pile = [...deck];
  // One table in forty will do at worst, so drawing again is both quick and unbiased.
  for (;;) {
    const cards = draw(pile, table, random);
    if (findGroups(group, cards).length === puzzle) return { cards };
  }
}
