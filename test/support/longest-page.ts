import type { HintPage, MarkRole } from '../../src/games/mines/telling/hint-pages.ts';

const KEY: [MarkRole, string][] = [
  ['shared', 'shared'],
  ['known', 'known mine'],
  ['supposed-mine', 'would be a mine'],
  ['supposed-safe', 'would be safe'],
  ['mine', 'mine'],
  ['safe', 'safe'],
];

const number = (letter: string) => ({ letter, text: '2' });

/** As much as a page may hold: 150 characters, five numbers and a full key. It marks cells from `first`. */
export function longestPage(first = 0, width = 9): HintPage {
  return {
    kind: 'step',
    title: 'Counting the mines',
    sentence: [
      'Suppose that the cell beside the ',
      number('A'),
      ' were a mine. Then the ',
      number('B'),
      ' and the ',
      number('C'),
      ' would be satisfied, so neither the ',
      number('D'),
      ' nor the ',
      number('E'),
      ' could have enough of their own too.',
    ],
    marks: new Map([
      ...[...'ABCDE'].map((letter, index) => [first + index, { role: 'clue', letter }] as const),
      ...KEY.map(([role], index) => [first + width + index, { role }] as const),
    ]),
    key: KEY.map(([role, label]) => ({ role, label })),
  };
}
