export { type Card, type CardFace, faceOf, findSets, isSet, type Triple } from './cards.ts';
export { dealSet } from './dealer.ts';
export { type SetLevel, type SetOptions, standardOptions } from './levels.ts';
export { setRules } from './rules.ts';
export type { SetDeal, SetMove, SetView } from './types.ts';
