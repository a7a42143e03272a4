import { clamp } from '../../../core/numbers.ts';
import type { Technique } from '../../../core/teaching.ts';
import { type Card, differingIn, FEATURES } from '../cards.ts';
import { kindsByNumber } from '../kinds.ts';

const ADVICE = [
  { id: 'one-differs', advice: 'Look for two cards that are nearly twins.' },
  { id: 'two-differ', advice: 'Look among cards that share two features.' },
  { id: 'three-differ', advice: 'Look among the cards of one count, colour, shading or shape.' },
  { id: 'four-differ', advice: 'Take two cards with nothing in common, and work out the third.' },
];

/** The kinds of set, the easiest first. */
export const TECHNIQUES: Technique[] = kindsByNumber(FEATURES).map(({ name }, index) => ({
  id: ADVICE[index].id,
  title: `Sets ${name}`,
  summary: ADVICE[index].advice,
}));

/** A set that differs in five features counts with the hardest. */
export function kindDifferingIn(features: number): string {
  return TECHNIQUES[clamp(features, 1, TECHNIQUES.length) - 1].id;
}

/** The easiest kind among some sets. */
export function easiestKind(sets: readonly Card[][]): string {
  return kindDifferingIn(Math.min(...sets.map((set) => differingIn(set).length)));
}
