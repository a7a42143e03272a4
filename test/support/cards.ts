import { type Card, CLASSIC_PACK, sameCards } from '../../src/games/set/cards.ts';
import type { SetDeal, SetMove, SetState, SetView } from '../../src/games/set/types.ts';
import { cardsIn, findsIn, isFind } from '../../src/games/set/variants/finds.ts';
import { variantOf } from '../../src/games/set/variants/variants.ts';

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
  return { cards: [...cards, ...CLASSIC_PACK.cards.filter((card) => !cards.includes(card))] };
}

export function unfoundSets(view: SetView): Card[][] {
  const isFound = (set: Card[]) => view.found.some(({ cards }) => sameCards(cards, set));
  return findsIn(variantOf(view), view).filter((set) => !isFound(set));
}

/** The right number of cards of the table, which cannot be taken. */
export function wrongSet(view: SetView): Card[] {
  const variant = variantOf(view);
  const cards = cardsIn(view);
  const start = cards.slice(0, variant.group.size - 1);
  const claims = cards.slice(start.length).map((last) => [...start, last]);
  return claims.find((claim) => !isFind(variant, view, claim));
}

/** A move towards a win, by one who can see even face-down cards. */
export function goodMove(state: SetState, choice = 0): SetMove {
  const cards = state.toFind[choice % state.toFind.length];
  if (!cards) return { type: 'more' };
  if (!variantOf(state.options).isFaceDown) return { type: 'claim', cards };
  return { type: 'turn', places: cards.map((card) => state.table.indexOf(card)) };
}
