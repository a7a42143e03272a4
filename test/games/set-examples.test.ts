import { expect, test } from 'vitest';
import { ruleExamples } from '../../src/games/set/examples.ts';
import { PALETTES } from '../../src/games/set/palettes.ts';
import { isGroup, isSet } from '../../src/games/set/variants/groups.ts';
import { SET_VARIANTS, variantOf } from '../../src/games/set/variants/variants.ts';

const [palette] = Object.values(PALETTES);

test.each(SET_VARIANTS)('the examples of %s keep its rules', (id) => {
  const variant = variantOf({ variant: id });
  const [first, next] = ruleExamples(variant, palette);
  expect(isGroup(variant.group, first.cards)).toBe(true);
  for (const { cards, completer } of first.rows) {
    if (completer !== undefined) expect(isSet([cards[0], cards[1], completer])).toBe(true);
  }
  if (!variant.chain) return;
  const kept = first.cards.slice(0, variant.chain);
  expect(isGroup(variant.group, next.cards)).toBe(true);
  expect(next.cards.filter((card) => first.cards.includes(card))).toEqual(kept);
  expect(next.rows.flatMap(({ cards }) => cards).slice(0, variant.chain)).toEqual(kept);
});
