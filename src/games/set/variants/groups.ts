import { leastBy } from '../../../core/numbers.ts';
import {
  type Card,
  CLASSIC_PACK,
  differingIn,
  type Feature,
  packOf,
  type Triple,
} from '../cards.ts';

/** Cards that are claimed together: a set, an ultra, a ghost or a quad. */
export type Group = Card[];

/** Two cards, and the one that would complete them to a set. */
interface Pair {
  cards: [Card, Card];
  completer: Card;
}

/** What makes some cards a group. */
export interface GroupRule {
  name: string;
  size: number;
  /** The rule in a sentence. */
  explanation: string;
  /** Why a group's last card must be the one that it is. It opens a sentence. */
  reason: string;
  /** The cards that would make a group of all but one of its cards. */
  lastCards(others: readonly Card[]): Card[];
  /** The features that keep the right number of cards from being a group. */
  flaws(cards: readonly Card[]): Feature[];
  /** A group as its pairs, where it is made of pairs. */
  pairs?(cards: readonly Card[]): Pair[];
}

/** The card that brings each feature's sum to 0 mod 3, as all the same or all different does. */
function lastBySum(some: readonly Card[]): Card {
  const { cards, steps } = packOf(some[0]);
  let balance = cards[0];
  for (const step of steps) {
    let total = 0;
    for (const card of some) total += Math.floor((card - cards[0]) / step);
    balance += ((3 - (total % 3)) % 3) * step;
  }
  return balance;
}

/** The card that completes each two of the classic cards, since an ultra asks for six at every try. */
let completers: Card[][] | undefined;

function completer(one: Card, other: Card): Card {
  const { cards } = CLASSIC_PACK;
  if (one >= cards.length) return lastBySum([one, other]);
  completers ??= cards.map((first) => cards.map((second) => lastBySum([first, second])));
  return completers[one][other];
}

/** The card that brings each feature's XOR to 0. A feature of four values is two bits. */
function lastByXor(some: readonly Card[]): Card {
  const [first] = packOf(some[0]).cards;
  return first + some.reduce((bits, card) => bits ^ (card - first), 0);
}

/** For a group in which the other cards decide the last. */
function decidedBy(lastCard: (others: readonly Card[]) => Card) {
  return {
    lastCards: (others: readonly Card[]) => [lastCard(others)],
    flaws: ([first, ...others]: readonly Card[]) => differingIn([first, lastCard(others)]),
  };
}

/** Every way to split the cards into pairs. */
function pairings([first, ...others]: readonly Card[]): Pair[][] {
  if (others.length === 0) return [[]];
  return others.flatMap((partner) => {
    const pair: Pair = { cards: [first, partner], completer: completer(first, partner) };
    return pairings(others.filter((card) => card !== partner)).map((rest) => [pair, ...rest]);
  });
}

const completersApart = ([one, other]: Pair[]) => differingIn([one.completer, other.completer]);

function nearestToUltra(cards: readonly Card[]): Pair[] {
  return leastBy(pairings(cards), (pairs) => completersApart(pairs).length);
}

export const SET: GroupRule = {
  name: 'set',
  size: 3,
  explanation: 'Three cards are a set when each feature is all the same or all different.',
  reason: 'To match or differ in every feature',
  ...decidedBy(lastBySum),
};

export const ULTRA: GroupRule = {
  name: 'ultra',
  size: 4,
  explanation:
    'Four cards are an ultra when they make two pairs that the same fifth card would complete to sets. That card need not be on the table.',
  reason: 'For one card to complete both pairs',
  lastCards: ([first, second, third]) => [
    completer(completer(first, second), third),
    completer(completer(first, third), second),
    completer(completer(second, third), first),
  ],
  flaws: (cards) => completersApart(nearestToUltra(cards)),
  pairs: nearestToUltra,
};

export const GHOST: GroupRule = {
  name: 'ghost',
  size: 6,
  explanation:
    'Any two cards have one card that completes their set. Six cards are a ghost when they make three pairs whose completing cards are a set. If one way of pairing them works, every way does.',
  reason: 'For the completing cards to be a set',
  ...decidedBy(lastBySum),
  // Three pairs may all be completed by one card, which would be a poor picture of a set.
  pairs: (cards) => leastBy(pairings(cards), (pairs) => (completersApart(pairs).length ? 0 : 1)),
};

export const QUAD: GroupRule = {
  name: 'quad',
  size: 4,
  explanation:
    'Four cards are a quad when each feature is all the same, all different, or two pairs.',
  reason: 'To match, differ or pair up in every feature',
  ...decidedBy(lastByXor),
};

export function isGroup(rule: GroupRule, cards: readonly Card[]): boolean {
  const [first, ...others] = cards;
  const areEnough = new Set(cards).size === rule.size && cards.length === rule.size;
  return areEnough && rule.lastCards(others).includes(first);
}

/** Every group among the cards, in the order that they lie. */
export function findGroups(rule: GroupRule, cards: readonly Card[]): Group[] {
  const groups: Group[] = [];
  const chosen: Card[] = [];
  const chooseFrom = (start: number): void => {
    if (chosen.length === rule.size - 1) {
      for (const last of rule.lastCards(chosen)) {
        if (cards.includes(last, start)) groups.push([...chosen, last]);
      }
      return;
    }
    for (let index = start; index <= cards.length - rule.size + chosen.length; index++) {
      chosen.push(cards[index]);
      chooseFrom(index + 1);
      chosen.pop();
    }
  };
  chooseFrom(0);
  return groups;
}

/** A group's cards, with each pair side by side. */
export function inPairs(rule: GroupRule, group: readonly Card[]): readonly Card[] {
  return rule.pairs?.(group).flatMap(({ cards }) => cards) ?? group;
}

export function isSet(cards: Readonly<Triple>): boolean {
  return isGroup(SET, cards);
}

/** Every set among the cards, in the order that they lie. Empty places are passed over. */
export function findSets(places: readonly (Card | null)[]): Triple[] {
  return findGroups(
    SET,
    places.filter((card) => card !== null),
  ) as Triple[];
}
