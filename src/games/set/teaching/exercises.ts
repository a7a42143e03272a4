import type { Random } from '../../../core/random.ts';
import { variantOf } from '../variants/variants.ts';
import {
  featureToMatch,
  flawToName,
  setAcrossGroups,
  setInLargestGroup,
  setOrNot,
  tableOfKind,
  tableWithSet,
  thirdCard,
  twoMoreCards,
} from './positions.ts';
import { MOST_IN_TASK, type SetPosition, type SetTask, taskOf } from './task.ts';
import { TECHNIQUES } from './techniques.ts';

const CLASSIC = variantOf({});
const JUNIOR = variantOf({ variant: 'junior' });

const oneOrTwo = (random: Random) => 1 + random.below(2);
const threeOrFour = (random: Random) => 3 + random.below(2);

/** What the lessons deal. */
const EXERCISES = {
  'same-count': (random) => featureToMatch('count', random),
  'same-colour': (random) => featureToMatch('colour', random),
  'same-shading': (random) => featureToMatch('shading', random),
  'same-shape': (random) => featureToMatch('shape', random),
  'plain-set-or-not': (random) => setOrNot(1, random),
  'name-the-flaw': (random) => flawToName(2, random),
  'set-or-not': (random) => setOrNot(threeOrFour(random), random),
  'plain-third': (random) => thirdCard(oneOrTwo(random), 3, random),
  third: (random) => thirdCard(threeOrFour(random), 6, random),
  'two-more': (random) => twoMoreCards(2, 6, random),
  'six-solid': (random) => tableOfKind(oneOrTwo(random), 6, random, JUNIOR.deck),
  'junior-table': (random) => tableWithSet(JUNIOR.deck, JUNIOR.table, random),
  'one-differs-in-nine': (random) => tableOfKind(1, 9, random),
  'two-differ-in-nine': (random) => tableOfKind(2, 9, random),
  'three-differ-in-nine': (random) => tableOfKind(3, 9, random),
  'four-differ-in-six': (random) => tableOfKind(4, 6, random),
  'largest-group': setInLargestGroup,
  'across-groups': setAcrossGroups,
  'whole-table': (random) => tableWithSet(CLASSIC.deck, CLASSIC.table, random),
} satisfies Record<string, (random: Random) => SetPosition>;

export type Exercise = keyof typeof EXERCISES;

const isExercise = (name: string): name is Exercise => Object.hasOwn(EXERCISES, name);

/** A fresh drill of a technique, or one of a lesson's exercises. */
export function dealTask(name: string, random: Random): SetTask {
  if (isExercise(name)) return taskOf(name, EXERCISES[name](random));
  const index = TECHNIQUES.findIndex(({ id }) => id === name);
  if (index < 0) throw new RangeError(`Set has no technique called ${name}`);
  return taskOf(name, tableOfKind(index + 1, MOST_IN_TASK, random));
}
