// The names that were released keep the classic game's types, in which a group is a `Triple`. The
// same rules play every variant, and `variantRules` is the name for them with the wider types.
import type { Game } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import { seededRandom } from '../../core/random.ts';
import { randomId, systemClock } from '../../core/system.ts';
import { type Card, type Face, type Triple, faceOf as variantFaceOf } from './cards.ts';
import { dealSet } from './dealer.ts';
import { type SetLevel, standardOptions } from './levels.ts';
import { setRules as variantRules } from './rules.ts';
import type * as Types from './types.ts';
import { findsIn } from './variants/finds.ts';
import type { Group } from './variants/groups.ts';
import { type SetVariant, variantOf } from './variants/variants.ts';

export { type Card, FACE_DOWN, type Face as VariantFace, type Triple } from './cards.ts';
export { type SetLevel, type SetOptions, standardOptions } from './levels.ts';
export type { SetDeal, SetMove as VariantMove, SetView as VariantView } from './types.ts';
export { findSets, type Group, isSet } from './variants/groups.ts';
export { SET_VARIANTS, type SetVariant } from './variants/variants.ts';
export { dealSet, variantFaceOf, variantRules };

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

/** The groups that a view shows, and that its variant's rules would let be taken. */
export function findGroups(view: Types.SetView): Group[] {
  return findsIn(variantOf(view), view);
}

/** A game with its clock running. Throws an InputError if the variant has no such level. */
export function newGame(asked: { level: SetLevel; variant?: SetVariant; seed?: string }) {
  const { level, variant, seed } = asked;
  const setup = {
    id: randomId(),
    startedAt: new Date().toISOString(),
    origin: seed === undefined ? 'fresh' : 'seeded',
    options: standardOptions(level, variant),
    deal: dealSet(level, seededRandom(seed ?? randomId()), variant),
  } as const;
  return new Match(variantRules, setup, systemClock.now);
}
