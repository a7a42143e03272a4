import { range } from '../../src/core/numbers.ts';
import {
  type Card,
  DECK_SIZE,
  findSets,
  isSet,
  sameCards,
  type Triple,
} from '../../src/games/set/cards.ts';
import type { SetDeal, SetView } from '../../src/games/set/types.ts';

/** Cards written as four base-3 digits each: count, colour, shading and shape. */
export function cardsOf(digits: string): Card[] {
  return digits.split(' ').map((card) => Number.parseInt(card, 3));
}

export const TWENTY_WITH_NO_SET = cardsOf(
  '0001 0002 0010 0020 0112 0121 0212 0221 1012 1021 1111 1122 1211 1222 2012 2021 2111 2122 2211 2222',
);
export const TWELVE_WITH_NO_SET = cardsOf(
  '0122 1022 1102 1111 1121 1211 1221 2102 2121 2201 2210 2220',
);
export const TWELVE_WITH_SIX_SETS = cardsOf(
  '0001 0020 0110 0211 0222 1021 1022 2010 2021 2022 2101 2210',
);

/** A whole deck that begins with the given cards. */
export function deckStartingWith(cards: Card[]): SetDeal {
  return { cards: [...cards, ...range(DECK_SIZE).filter((card) => !cards.includes(card))] };
}

export function unfoundSets({ table, found }: SetView): Triple[] {
  return findSets(table).filter((set) => !found.some(({ cards }) => sameCards(cards, set)));
}

/** Three cards of the table that are no set. */
export function wrongSet({ table }: SetView): Triple {
  const [first, second, third, fourth] = table.filter((card) => card !== null);
  return [first, second, isSet([first, second, third]) ? fourth : third];
}
