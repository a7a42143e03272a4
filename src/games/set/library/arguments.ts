import { isObject, itemsOf, mustBe } from '../../../core/arguments.ts';
import { InputError } from '../../../core/result.ts';
import { type Card, FACE_DOWN, LAST_CARD, packOf } from '../cards.ts';
import { checkVariant } from '../levels.ts';
import type { SetView } from '../types.ts';
import { type SetVariant, USUAL_VARIANT, variantOf } from '../variants/variants.ts';

export function checkCard(card: Card): void {
  if (Number.isInteger(card) && card >= 0 && card <= LAST_CARD) return;
  throw mustBe('A card', `a whole number from 0 to 80, or in a variant up to ${LAST_CARD}`, card);
}

/** Sets are made within one pack, whose features have three values. */
export function checkCardsOfSets(cards: Card[]): void {
  for (const card of cards) {
    checkCard(card);
    if (packOf(card).values !== 3) {
      throw new InputError(`Card ${card} is of a pack that has quads, not sets. Use findGroups.`);
    }
    if (packOf(card) !== packOf(cards[0])) {
      const packs = 'The classic cards are 0 to 80.';
      throw new InputError(`Cards ${cards[0]} and ${card} are of different packs. ${packs}`);
    }
  }
}

export function checkInDeck(cards: Card[], variant: SetVariant = USUAL_VARIANT): void {
  const { deck } = variantOf({ variant });
  for (const card of cards) {
    if (deck.includes(card)) continue;
    const wanted = `one of its ${deck.length}, which run from ${deck[0]} to ${deck.at(-1)}`;
    throw mustBe(`A card of ${variant} Set`, wanted, card);
  }
}

/** Empty places and face-down cards are passed over. */
export function cardsShown(name: string, places: readonly (Card | null)[]): Card[] {
  return itemsOf(name, places).filter((card): card is Card => (card ?? FACE_DOWN) !== FACE_DOWN);
}

export function checkView(view: SetView): void {
  if (!isObject(view)) throw mustBe('A view', "a frame's view", view);
  const { variant, table, chain = [] } = view;
  checkVariant(variant);
  checkInDeck(cardsShown("A view's table", table), variant);
  checkInDeck(itemsOf("A view's chain", chain), variant);
}
