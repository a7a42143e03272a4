// The names that were released keep the classic game's types, in which a group is a `Triple`. The
// same rules play every variant, and `variantRules` is the name for them with the wider types.

import { checkedRandom, checkNames, itemsOf, seedText } from '../../core/arguments.ts';
import type { Game } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import { type Random, seededRandom } from '../../core/random.ts';
import { InputError } from '../../core/result.ts';
import { newHeader, randomId, systemClock } from '../../core/system.ts';
import { type Card, type Face, type Triple, faceOf as uncheckedFaceOf } from './cards.ts';
import * as dealer from './dealer.ts';
import type { SetLevel, SetOptions } from './levels.ts';
import * as levels from './levels.ts';
import { cardsShown, checkCard, checkCardsOfSets, checkView } from './library/arguments.ts';
import { checkedRules as variantRules } from './library/checked-rules.ts';
import type * as Types from './types.ts';
import { findsIn } from './variants/finds.ts';
import * as groups from './variants/groups.ts';
import { type SetVariant, variantOf } from './variants/variants.ts';

export { type Card, FACE_DOWN, type Face as VariantFace, type Triple } from './cards.ts';
export type { SetLevel, SetOptions } from './levels.ts';
export type { SetDeal, SetMove as VariantMove, SetView as VariantView } from './types.ts';
export type { Group } from './variants/groups.ts';
export { SET_VARIANTS, type SetVariant } from './variants/variants.ts';
export { variantRules };

export type SetMove = Types.CardMove<Triple>;
export type SetView = Types.SetView<Triple>;

export interface CardFace extends Pick<Face, 'count' | 'colour'> {
  shading: 'solid' | 'striped' | 'open';
  shape: 'oval' | 'diamond' | 'wave';
}

interface ClassicTypes extends Pick<Types.SetTypes, 'id' | 'options' | 'deal'> {
  state: Types.SetState<Triple>;
  move: SetMove;
  view: SetView;
  refusal: Types.SetRefusal;
}

export const setRules = variantRules as Game<ClassicTypes>;
export const faceOf = variantFaceOf as (card: Card) => CardFace;

export function variantFaceOf(card: Card): Face {
  checkCard(card);
  return uncheckedFaceOf(card);
}

export function isSet(cards: Readonly<Triple>): boolean {
  const given = itemsOf('The cards', cards);
  if (given.length !== 3) throw new InputError(`A set is 3 cards, not ${given.length}.`);
  // Three places of a table may include an empty one.
  const shown = cardsShown('The cards', given);
  checkCardsOfSets(shown);
  return groups.isSet(shown as Triple);
}

/** Every set among the cards, in the order that they lie. Empty places are passed over. */
export function findSets(places: readonly (Card | null)[]): Triple[] {
  const cards = [...new Set(cardsShown('The cards', places))];
  checkCardsOfSets(cards);
  return groups.findSets(cards);
}

/** Throws an InputError if the variant has no such level. */
export function dealSet(level: SetLevel, random: Random, variant?: SetVariant): Types.SetDeal {
  return dealer.dealSet(level, checkedRandom(random), variant);
}

/** Throws an InputError if the variant has no such level. */
export function standardOptions(level: SetLevel, variant?: SetVariant): SetOptions;
// Before there were variants this could be handed to `map`, which passes an index too.
export function standardOptions(level: SetLevel): SetOptions;
export function standardOptions(level: SetLevel, second?: SetVariant | number): SetOptions {
  return levels.standardOptions(level, typeof second === 'number' ? undefined : second);
}

/** The groups that a view shows, and that its variant's rules would let be taken. */
export function findGroups(view: Types.SetView): groups.Group[] {
  checkView(view);
  return findsIn(variantOf(view), view);
}

/** A game with its clock running. Throws an InputError if the variant has no such level. */
export function newGame(asked: { level: SetLevel; variant?: SetVariant; seed?: string }) {
  checkNames(asked, ['level', 'variant', 'seed']);
  const { level, variant, seed } = asked;
  const setup = {
    ...newHeader(seed === undefined ? 'fresh' : 'seeded'),
    options: standardOptions(level, variant),
    deal: dealSet(level, seededRandom(seed === undefined ? randomId() : seedText(seed)), variant),
  };
  return new Match(variantRules, setup, systemClock.now);
}
