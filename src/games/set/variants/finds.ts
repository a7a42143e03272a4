import { type Card, FACE_DOWN } from '../cards.ts';
import { findGroups, type Group, isGroup } from './groups.ts';
import type { Variant } from './variants.ts';

/** The cards that may be picked: those of the table, and in a chain those of the last find. */
export interface Layout {
  readonly table: readonly (Card | null)[];
  readonly chain?: readonly Card[];
}

/** Those that can be seen, the chain's first. */
export function cardsIn({ table, chain = [] }: Layout): Card[] {
  return [...chain, ...table].filter((card): card is Card => card !== null && card !== FACE_DOWN);
}

export function keepsChain(
  variant: Variant,
  { chain = [] }: Layout,
  cards: readonly Card[],
): boolean {
  const reused = cards.filter((card) => chain.includes(card)).length;
  return chain.length === 0 || reused === variant.chain;
}

/** Whether some cards may be taken. */
export function isFind(variant: Variant, layout: Layout, cards: readonly Card[]): boolean {
  return isGroup(variant.group, cards) && keepsChain(variant, layout, cards);
}

/** Every group that may be taken. */
export function findsIn(variant: Variant, layout: Layout): Group[] {
  const groups = findGroups(variant.group, cardsIn(layout));
  return groups.filter((cards) => keepsChain(variant, layout, cards));
}
