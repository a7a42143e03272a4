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
        'Opening a mine loses, so mark mines with flags. A number counts the mines that touch it, corners too. If a 1 touches just one covered cell, that is its mine.',
      ),
      stage(
        'flag-by-more',
        2,
        'A flag reminds you of a mine, and stops you opening it. If a 2 touches just two covered cells, or a 3 just three, all are mines. Hints call this "All mines".',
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
        'You win by opening every cell with no mine. Once a number touches as many flagged mines as it shows, its other cells are safe. Hints call this "All safe".',
      ),
      stage(
        'small-all-mines',
        2,
        'Now use both. Find a mine with "All mines". Then find another number that touches that mine and needs no more: its other cells are "All safe".',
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
        'Compare two 1s. If every covered cell of the first also touches the second, one mine serves both. So the cells that touch only the second 1 are safe.',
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
        'The cells that touch both a 1 and a 2 hold one mine at most. If the 2 has just one other cell, that is a mine. Cells that touch only the 1 are then safe.',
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
        'A wall is a straight line of covered cells, and a number faces the one right beside it. Along a wall, the 1s of a 1-2-1 face mines, and the 2 faces a safe cell.',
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
        'Along a wall, each 2 of a 1-2-2-1 shares one mine at most with its 1, so it needs the cell that the other 2 faces. The 2s face mines, and the 1s safe cells.',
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
        'Each flagged mine that a number touches is one fewer that it needs. A 2 with one flag needs 1 more, so it acts as a 1. Find the hidden 1-1.',
      ),
      stage(
        'reduced-1-2',
        2,
        'In the same way, a 2 and a 3 that each touch one flag need 1 and 2 more. Find the hidden 1-2.',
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
        'If you see no group, suppose that a cell is a mine, and follow what that forces. If a number then gets too many mines or too few, the cell is safe.',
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
        'Near the end, the count of mines left is a clue too. If the numbers need all those mines, a covered cell that touches none of those numbers is safe.',
      ),
      stage(
        'count',
        1,
        'There may be several ways to give every number its mines. Keep only those that fit the count of mines left. A cell with no mine in any of them is safe.',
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
        'Some boards force a guess. One mine among four cells is a risk of 25% each, and among two 50%. Judge a cell by the number that gives it the highest risk.',
      ),
      stage(
        'guess-away',
        2,
        'A cell that touches no number may be the better bet. Its risk is roughly the mines left, divided by the covered cells.',
      ),
    ],
  },
];
