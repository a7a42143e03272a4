import type { Lesson, Stage } from '../../../core/teaching.ts';
import type { TaskKind } from './recipes.ts';

const stage = (technique: TaskKind, count: number, text: string): Stage => ({
  technique,
  count,
  text,
});

export const LESSONS: readonly Lesson[] = [
  {
    id: 'numbers',
    title: 'Numbers and flags',
    stages: [
      stage(
        'flag-by-one',
        2,
        'Some covered cells hide mines, and a number counts the mines that touch it, corners too. Find a 1 that touches just one covered cell: that is its mine.',
      ),
      stage(
        'flag-by-more',
        2,
        'It works for any number. A 2 that touches just two covered cells has a mine in both, and a 3 with three has one in each.',
      ),
    ],
  },
  {
    id: 'safe-cells',
    title: 'Safe cells',
    stages: [
      stage(
        'small-all-safe',
        3,
        'You win by opening every cell that has no mine. A 1 that touches a flag has its mine, so its other cells are safe, and so are those of a 2 with two flags.',
      ),
      stage(
        'small-all-mines',
        2,
        'Now put the two together. Find a mine first, and then a number beside it that needs no more.',
      ),
    ],
  },
  {
    id: 'chording',
    title: 'Chording',
    stages: [
      stage(
        'chord',
        2,
        'When a number touches as many flags as it shows, choose the number itself to open all its other cells at once. That is a chord.',
      ),
      stage(
        'flag-and-chord',
        2,
        'A chord trusts your flags, so a wrong flag opens a mine. Flag a sure mine yourself, and then chord a number beside it.',
      ),
    ],
  },
  {
    id: '1-1',
    title: 'The 1-1 pattern',
    stages: [
      stage(
        'plain-1-1',
        3,
        'When no number is enough alone, compare two. If a 1 touches all the covered cells of another 1, they share that mine, so its remaining cells are safe.',
      ),
    ],
  },
  {
    id: '1-2',
    title: 'The 1-2 pattern',
    stages: [
      stage(
        'plain-1-2',
        3,
        'The cells that a 2 shares with a 1 hold one mine at most. If the 2 has just one other cell, that is a mine, and any other cell of the 1 is safe.',
      ),
    ],
  },
  {
    id: '1-2-1',
    title: 'The 1-2-1 pattern',
    stages: [
      stage(
        'plain-1-2-1',
        3,
        'A 1-2-1 along a wall of covered cells is the 1-2 pattern twice. The mines face the 1s, so the cell that faces the 2 is safe.',
      ),
    ],
  },
  {
    id: '1-2-2-1',
    title: 'The 1-2-2-1 pattern',
    stages: [
      stage(
        'plain-1-2-2-1',
        3,
        'With 1-2-2-1 along a wall it is the other way round. The mines face the 2s, so the cells that face the 1s are safe.',
      ),
    ],
  },
  {
    id: 'reducing',
    title: 'Reducing',
    stages: [
      stage(
        'reduced-1-1',
        2,
        'Patterns hide behind flags. Take from each number the flags that it touches: a 2 with one flag acts as a 1. Find the hidden 1-1.',
      ),
      stage(
        'reduced-1-2',
        2,
        'In the same way a 2 and a 3 that touch one flag each act as a 1 and a 2. Find the hidden 1-2.',
      ),
    ],
  },
  {
    id: 'chains',
    title: 'Chains',
    stages: [
      stage(
        'short-chain',
        2,
        'Sometimes it takes three numbers. Comparing two of them tells you how many mines lie in a group of cells, and you then compare that group with the third.',
      ),
      stage(
        'chain',
        1,
        'If you see no group, suppose that a cell is a mine, and follow what that forces. If some number then cannot be met, the cell is safe.',
      ),
    ],
  },
  {
    id: 'counting',
    title: 'Counting mines',
    stages: [
      stage(
        'short-count',
        2,
        'Near the end, the number of mines left is a clue too. If the numbers need every one of them, any other cell is safe.',
      ),
      stage(
        'count',
        1,
        'The numbers may be met with more mines or with fewer. Keep only the ways that use exactly as many as are left.',
      ),
    ],
  },
  {
    id: 'guessing',
    title: 'When you must guess',
    playNext: 'easy',
    stages: [
      stage(
        'guess-beside',
        2,
        'Some boards force a guess. One mine among four cells is a risk of 25%, and among two it is 50%, so judge each cell by the worst number that it touches.',
      ),
      stage(
        'guess-away',
        2,
        'A cell that touches no number may be the better bet. Its risk is roughly the mines left, divided by the covered cells.',
      ),
    ],
  },
];
