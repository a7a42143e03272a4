import { type Card, sameCards } from './cards.ts';
import type { SetState, SetView } from './types.ts';
import { findsIn } from './variants/finds.ts';
import type { Group } from './variants/groups.ts';
import { variantOf } from './variants/variants.ts';

/** Takes a find off the table, and lays the cards for the next. */
export function take(state: SetState, cards: Group): void {
  const { chain, shuffles } = variantOf(state.options);
  refill(state, cards);
  if (chain) state.chain = cards;
  if (shuffles) shuffleTable(state);
  lookOver(state);
}

export function dealThree(state: SetState): void {
  state.table.push(...state.deck.splice(-3).reverse());
  lookOver(state);
}

/** Notes what there is to find, and deals on if there is nothing and the rules say to. */
export function lookOver(state: SetState): void {
  const { options, deck } = state;
  const groups = findsIn(variantOf(options), state);
  state.toFind =
    options.level === 'puzzle' ? groups.filter((cards) => !wasFound(state, cards)) : groups;
  if (options.autoDeal && state.toFind.length === 0 && deck.length > 0) dealThree(state);
}

export function wasFound(state: SetState, cards: Group): boolean {
  return state.found.some((find) => sameCards(find.cards, cards));
}

/** A view's table, with the face-down cards that were just found to be no set still face up. */
export function beforeTurningBack({ table, event }: SetView): SetView['table'] {
  if (event?.type !== 'wrong') return table;
  const { cards, places = [] } = event;
  return table.map((card, place) => cards[places.indexOf(place)] ?? card);
}

/** Fills a find's places from the extra cards as far as there are any, and then from the deck. */
function refill({ table, deck, options }: SetState, cards: Group): void {
  const isTaken = (card: Card | null) => card !== null && cards.includes(card);
  const moving = Math.min(table.length - variantOf(options).table, table.filter(isTaken).length);
  const extras = table.splice(table.length - moving).filter((card) => !isTaken(card));
  table.forEach((card, place) => {
    if (isTaken(card)) table[place] = extras.pop() ?? deck.pop() ?? null;
  });
}

/** Sorts the cards by the deal's shuffle, which is read from a new offset after each find. */
function shuffleTable({ table, shuffle = [], found }: SetState): void {
  const rankOf = (card: Card) => shuffle[(card + found.length) % shuffle.length];
  const cards = table.filter((card) => card !== null).sort((a, b) => rankOf(a) - rankOf(b));
  table.forEach((card, place) => {
    if (card !== null) table[place] = cards.pop() ?? null;
  });
}
