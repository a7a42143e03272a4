import type { Lesson, Stage } from '../../../core/teaching.ts';
import { levelId } from '../../../core/variants.ts';
import type { Exercise } from './exercises.ts';

const stage = (technique: Exercise, count: number, text: string): Stage => ({
  technique,
  count,
  text,
});

/** No text names a colour, since the player chooses the palette. */
export const LESSONS: Lesson[] = [
  {
    id: 'features',
    title: 'The four features',
    stages: [
      stage(
        'same-count',
        1,
        'Every card has four features. The first is its count: it shows one, two or three shapes.',
      ),
      stage('same-colour', 1, 'The second feature is its colour, which is one of three.'),
      stage(
        'same-shading',
        2,
        'The third feature is its shading: solid, striped or open, which is only an outline.',
      ),
      stage('same-shape', 1, 'The fourth feature is its shape: oval, diamond or wave.'),
    ],
  },
  {
    id: 'set-or-not',
    title: 'Set or not',
    stages: [
      stage(
        'plain-set-or-not',
        3,
        'Three cards are a set when each feature is all the same or all different. Check the count, colour, shading and shape in turn.',
      ),
      stage(
        'name-the-flaw',
        3,
        'If two cards are alike in a feature and the third is not, they are no set. One such feature is enough.',
      ),
      stage(
        'set-or-not',
        4,
        'Each feature is judged by itself, so a set may be the same in some and different in others, or different in all four.',
      ),
    ],
  },
  {
    id: 'third-card',
    title: 'The third card',
    stages: [
      stage(
        'plain-third',
        3,
        'Any two cards make a set with exactly one other. Where the two are the same, the third is too; where they differ, it differs from both.',
      ),
      stage(
        'third',
        3,
        'Work out the third card before you look for it: its count, then its colour, its shading and its shape.',
      ),
      stage(
        'two-more',
        2,
        'Pair the given card with another, and work out the third. If that card is not here, try the next pair.',
      ),
    ],
  },
  {
    id: 'first-game',
    title: 'A first game',
    playNext: levelId('untimed', 'junior'),
    stages: [
      stage(
        'six-solid',
        2,
        'The junior game has 27 cards, all solid, so only three features matter. Start from two cards that look alike.',
      ),
      stage(
        'junior-table',
        3,
        'A game lays out nine, and replaces each set that you take until the deck is gone. A table may hold several sets, and any will do.',
      ),
    ],
  },
  {
    id: 'more-differs',
    title: 'More and more differs',
    stages: [
      stage(
        'one-differs-in-nine',
        2,
        'The full deck has 81 cards. Its plainest sets differ in just one feature, so look for cards that are nearly twins.',
      ),
      stage(
        'two-differ-in-nine',
        2,
        'Three sets in ten differ in two features. Look for cards that share the other two, such as a colour and a shape.',
      ),
      stage(
        'three-differ-in-nine',
        2,
        'Four sets in ten differ in three features. They share just one, so look among the cards of one colour, or of one count.',
      ),
      stage(
        'four-differ-in-six',
        2,
        'Two sets in ten differ in everything, and never catch the eye. Take two cards with nothing in common, and work out the third.',
      ),
    ],
  },
  {
    id: 'scanning',
    title: 'Scanning a table',
    playNext: 'untimed',
    stages: [
      stage(
        'largest-group',
        2,
        'Twelve cards are too many to try in pairs. Sort them by eye into ones, twos and threes, and search the largest group first.',
      ),
      stage(
        'across-groups',
        2,
        'If no group holds a set, a set must take a card from each. Start from a card of the smallest group, and pair it with each card of the next.',
      ),
      stage(
        'whole-table',
        2,
        'Now scan as in a game: inside each group, and then across them. Sorting by colour, shading or shape works just as well.',
      ),
    ],
  },
];
