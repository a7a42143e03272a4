import { leastBy } from '../../core/numbers.ts';
import { draw, seededRandom } from '../../core/random.ts';
import { capitalized, listed } from '../../core/words.ts';
import { type Card, differingIn } from './cards.ts';
import type { Palette } from './palettes.ts';
import { findGroups, inPairs, isGroup } from './variants/groups.ts';
import type { Variant } from './variants/variants.ts';
import { aGroup, completersOf, describeFind, describeWrong } from './words.ts';

export interface Example {
  /** With each pair side by side, where a group is made of pairs. */
  cards: readonly Card[];
  /** The cards that complete those pairs. */
  completers: Card[];
  caption: string;
}

/** The cards that How to play shows: a group first, and then a near miss. */
export function examplesOf(variant: Variant, palette: Palette): Example[] {
  return (variant.examples ?? dealExamples(variant)).map((cards) => {
    if (!isGroup(variant.group, cards)) {
      return { cards, completers: [], caption: describeWrong(variant, cards, palette) };
    }
    const completers = completersOf(variant, cards);
    const caption = completers.length
      ? describeFind(variant, cards, palette)
      : `${capitalized(aGroup(variant))}: ${describeDifferences(variant, cards)}.`;
    return { cards, completers, caption };
  });
}

function describeDifferences({ deck }: Variant, cards: readonly Card[]): string {
  const differing = differingIn(cards);
  if (differing.length === differingIn(deck).length) return 'everything differs';
  return `only the ${listed(differing, 'and')} ${differing.length > 1 ? 'differ' : 'differs'}`;
}

/** The same cards each time: a group in which all but one feature differ, and then one card off. */
function dealExamples({ deck, group: rule, table }: Variant): (readonly Card[])[] {
  const some = draw([...deck], table + rule.size, seededRandom('example'));
  const wanted = differingIn(deck).length - 1;
  const telling = leastBy(findGroups(rule, some), (cards) =>
    Math.abs(differingIn(cards).length - wanted),
  );
  const group = inPairs(rule, telling);
  const misses = deck
    .filter((card) => !group.includes(card))
    .map((card) => [...group.slice(0, -1), card]);
  return [group, leastBy(misses, (cards) => rule.flaws(cards).length || Infinity)];
}
