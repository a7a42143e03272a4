import { range } from '../../../core/numbers.ts';
import { draw, type Random, shuffled } from '../../../core/random.ts';
import {
  type Card,
  CLASSIC_PACK,
  differingIn,
  FEATURES,
  type Feature,
  featureOf,
  withFeature,
} from '../cards.ts';
import { findSets, SET } from '../variants/groups.ts';
import { MOST_IN_TASK, type SetPosition } from './task.ts';

const DECK = CLASSIC_PACK.cards;

const oneOf = <T>(items: readonly T[], random: Random) => items[random.below(items.length)];

/** The card with other values in some features. */
function changedIn(card: Card, features: readonly Feature[], random: Random): Card {
  return features.reduce((changed, feature) => {
    const value = (featureOf(card, feature) + 1 + random.below(2)) % CLASSIC_PACK.values;
    return withFeature(changed, feature, value);
  }, card);
}

function dealOneSet(differing: number, random: Random, deck: readonly Card[] = DECK): Card[] {
  const first = oneOf(deck, random);
  const second = changedIn(first, draw(differingIn(deck), differing, random), random);
  return [first, second, ...SET.lastCards([first, second])];
}

/** Adds cards in their order, up to a size, passing over any that would make a set that is not allowed. */
export function filled(
  start: readonly Card[],
  others: readonly Card[],
  size: number,
  isAllowed: (set: Card[]) => boolean = () => false,
): Card[] {
  const cards = [...start];
  for (const card of others) {
    if (cards.length >= size) break;
    if (cards.includes(card)) continue;
    const made = findSets([...cards, card]).filter((set) => set.includes(card));
    if (made.every(isAllowed)) cards.push(card);
  }
  return cards;
}

function tableOf(cards: readonly Card[], random: Random): SetPosition {
  return { ask: 'set', given: [], table: shuffled(cards, random) };
}

/** The right card shares only that feature, and the others share two that were not asked for. */
export function featureToMatch(ask: (typeof FEATURES)[number], random: Random): SetPosition {
  const given = oneOf(DECK, random);
  const others = FEATURES.filter((feature) => feature !== ask);
  const wrong = draw([...others], 2, random).map((other) => changedIn(given, [ask, other], random));
  const table = shuffled([changedIn(given, others, random), ...wrong], random);
  return { ask, given: [given], table };
}

/** Three cards that fail in just one feature. */
function nearMiss(differing: number, random: Random): Card[] {
  for (;;) {
    const [first, second, third] = dealOneSet(differing, random);
    const wrong = changedIn(third, [oneOf(FEATURES, random)], random);
    if (wrong !== first && wrong !== second) return shuffled([first, second, wrong], random);
  }
}

export function setOrNot(differing: number, random: Random): SetPosition {
  const given = random.below(2) ? dealOneSet(differing, random) : nearMiss(differing, random);
  return { ask: 'whether', given, table: [] };
}

export function flawToName(differing: number, random: Random): SetPosition {
  return { ask: 'flaw', given: nearMiss(differing, random), table: [] };
}

/** Each wrong card has a feature or two wrong, around a card that is wrong itself, so the middle is no clue. */
export function thirdCard(differing: number, choices: number, random: Random): SetPosition {
  const [first, second, third] = dealOneSet(differing, random);
  const given = [first, second];
  const middle = changedIn(third, [oneOf(FEATURES, random)], random);
  const near = DECK.filter(
    (card) => card !== third && !given.includes(card) && differingIn([card, middle]).length <= 1,
  );
  const table = shuffled([third, ...draw(near, choices - 1, random)], random);
  return { ask: 'set', given, table };
}

export function twoMoreCards(differing: number, choices: number, random: Random): SetPosition {
  const [first, ...others] = filled(
    dealOneSet(differing, random),
    shuffled(DECK, random),
    choices + 1,
  );
  return { ask: 'set', given: [first], table: shuffled(others, random) };
}

/** Every set on it differs in just so many features. */
export function tableOfKind(
  differing: number,
  size: number,
  random: Random,
  deck: readonly Card[] = DECK,
): SetPosition {
  const isOfKind = (set: Card[]) => differingIn(set).length === differing;
  for (;;) {
    const set = dealOneSet(differing, random, deck);
    const cards = filled(set, shuffled(deck, random), size, isOfKind);
    if (cards.length === size) return tableOf(cards, random);
  }
}

/** Cards as a game would deal them, until they are as wanted. */
export function tableWithSet(
  deck: readonly Card[],
  size: number,
  random: Random,
  isWanted: (cards: Card[], sets: Card[][]) => boolean = () => true,
): SetPosition {
  for (;;) {
    const cards = draw([...deck], size, random);
    const sets = findSets(cards);
    if (sets.length > 0 && isWanted(cards, sets)) return tableOf(cards, random);
  }
}

/** The cards of each count, the fewest first. */
function byCount(cards: Card[]): Card[][] {
  return range(CLASSIC_PACK.values)
    .map((value) => cards.filter((card) => featureOf(card, 'count') === value))
    .sort((one, other) => one.length - other.length);
}

/** One count has the most cards, and a set lies among them. */
export function setInLargestGroup(random: Random): SetPosition {
  return tableWithSet(DECK, MOST_IN_TASK, random, (cards) => {
    const [, middle, largest] = byCount(cards);
    return largest.length > middle.length + 1 && findSets(largest).length > 0;
  });
}

/** No count holds a set by itself, and one count has only a card or two. */
export function setAcrossGroups(random: Random): SetPosition {
  return tableWithSet(DECK, MOST_IN_TASK, random, (cards, sets) => {
    const [smallest] = byCount(cards);
    return smallest.length <= 2 && sets.every((set) => differingIn(set).includes('count'));
  });
}
