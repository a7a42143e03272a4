import { leastBy } from '../../core/numbers.ts';
import { draw, seededRandom } from '../../core/random.ts';
import { capitalized, listed } from '../../core/words.ts';
import { inWords } from './card-words.ts';
import { type Card, differingIn, FACE_DOWN, featureOf } from './cards.ts';
import { describeFind, describeWrong } from './messages.ts';
import type { Palette } from './palettes.ts';
import { findGroups, inPairs, isGroup } from './variants/groups.ts';
import type { Variant } from './variants/variants.ts';
import { aGroup } from './words.ts';

export interface Example {
  /** With each pair side by side, where a group is made of pairs. */
  cards: readonly Card[];
  /** The same, in the rows that a picture has: each pair with its completing card, or all in one. */
  rows: ExampleRow[];
  caption: string;
}

export interface ExampleRow {
  cards: readonly Card[];
  completer?: Card;
}

/** The cards that How to play shows: a group first, and then a near miss. */
export function examplesOf(variant: Variant, palette: Palette): Example[] {
  return (variant.examples ?? dealExamples(variant)).map((cards) =>
    isGroup(variant.group, cards)
      ? groupExample(variant, cards, palette)
      : plainExample(cards, describeWrong(variant, cards, palette)),
  );
}

/** What goes with the first paragraph of the rules: a group, and how play goes on if that is new. */
export function ruleExamples(variant: Variant, palette: Palette): Example[] {
  const [first] = examplesOf(variant, palette);
  const { chain, isFaceDown, group } = variant;
  if (chain) {
    const kept = chain > 1 ? `${inWords(chain)} cards` : 'card';
    const caption = `The next ${group.name} could be this: it keeps the first ${kept} of the last.`;
    return [
      first,
      { ...groupExample(variant, nextInChain(variant, first.cards), palette), caption },
    ];
  }
  if (!isFaceDown) return [first];
  const cards = [...first.cards.slice(0, -1), FACE_DOWN];
  return [first, plainExample(cards, 'All but one are turned up. Where did you see the last?')];
}

function plainExample(cards: readonly Card[], caption: string): Example {
  return { cards, rows: [{ cards }], caption };
}

function groupExample(variant: Variant, cards: readonly Card[], palette: Palette): Example {
  const rows = variant.group.pairs?.(cards);
  if (!rows) {
    const caption = `${capitalized(aGroup(variant))}: ${describeDifferences(variant, cards)}.`;
    return plainExample(cards, caption);
  }
  return { cards, rows, caption: describeFind(variant, cards, palette) };
}

/** A group that begins with the cards that the last one began with, and shares no other. */
function nextInChain({ deck, group, chain, table }: Variant, last: readonly Card[]) {
  const kept = last.slice(0, chain);
  const others = deck.filter((card) => !last.includes(card));
  const some = draw(others, table * 2, seededRandom('example'));
  const groups = findGroups(group, [...kept, ...some]).map((cards) => inPairs(group, cards));
  return leastBy(groups, (cards) => kept.filter((card, place) => cards[place] !== card).length);
}

function describeDifferences({ deck }: Variant, cards: readonly Card[]): string {
  const differing = differingIn(cards);
  if (differing.length === differingIn(deck).length) return 'everything differs';
  return `only the ${listed(differing, 'and')} ${differing.length > 1 ? 'differ' : 'differs'}`;
}

/** The same cards each time: a group in which all but the first feature differ, and then one card off. */
function dealExamples({ deck, group: rule, table }: Variant): (readonly Card[])[] {
  const [alike, ...others] = differingIn(deck);
  const sameCount = deck.filter((card) => featureOf(card, alike) === 1);
  const some = draw(
    sameCount,
    Math.min(sameCount.length, table + rule.size),
    seededRandom('example'),
  );
  const telling = leastBy(
    findGroups(rule, some),
    (cards) => others.length - differingIn(cards).length,
  );
  const group = inPairs(rule, telling);
  const misses = deck
    .filter((card) => !group.includes(card))
    .map((card) => [...group.slice(0, -1), card]);
  return [group, leastBy(misses, (cards) => rule.flaws(cards).length || Infinity)];
}
