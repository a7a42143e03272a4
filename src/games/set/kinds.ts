import { counted } from '../../core/words.ts';
import type { Feature } from './cards.ts';

/** A kind of set, by the features in which its cards differ. */
export interface Kind {
  /** It follows "sets". */
  name: string;
  includes(differing: Feature[]): boolean;
}

/** Sets that differ in one feature, then in two, and so on. */
export function kindsByNumber(features: readonly Feature[]): Kind[] {
  return features.map((_, index) => ({
    name: `that differ in ${counted(index + 1, 'feature')}`,
    includes: (differing) => differing.length === index + 1,
  }));
}

export function kindsByFeature(features: readonly Feature[]): Kind[] {
  return features.flatMap((feature): Kind[] => [
    { name: `that differ in ${feature}`, includes: (differing) => differing.includes(feature) },
    { name: `of one ${feature}`, includes: (differing) => !differing.includes(feature) },
  ]);
}
