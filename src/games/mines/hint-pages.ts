import type { Cell } from './grid.ts';
import { describeHint } from './hint-words.ts';
import type { Tiled } from './position.ts';
import type { Hint } from './solver/hint.ts';

export type MarkRole =
  | 'area'
  | 'clue'
  | 'shared'
  | 'safe'
  | 'mine'
  | 'known'
  | 'supposed-mine'
  | 'supposed-safe'
  | 'guess';

export interface Mark {
  role: MarkRole;
  /** A clue's letter, from A to E, which also decides its colour. A crowd of clues has none. */
  letter?: string;
}

/** One press of a hint: a sentence, and the picture that goes with it. */
export interface HintPage {
  kind: 'look' | 'step' | 'answer';
  title: string;
  /** At most 150 characters in all. A number comes with the letter of its cell. */
  sentence: (string | { letter: string; text: string })[];
  marks: Map<Cell, Mark>;
  /** What the marks on this page mean. */
  key: { role: MarkRole; label: string }[];
}

export function hintPages(hint: Hint, position: Tiled): HintPage[] {
  const area = hint.steps.flatMap((step) => [...step.clues, ...step.safe, ...step.mines]);
  const role = hint.kind === 'guess' ? 'guess' : 'safe';
  const steps = hint.steps.map((step): HintPage => {
    const clues = step.clues.slice(0, 5).map((cell, index) => ({ cell, letter: 'ABCDE'[index] }));
    return {
      kind: 'step',
      title: step.rule,
      sentence: clues.flatMap(({ cell, letter }) => [{ letter, text: position.tiles[cell] }, ' ']),
      marks: new Map<Cell, Mark>([
        ...clues.map(({ cell, letter }): [Cell, Mark] => [cell, { role: 'clue', letter }]),
        ...step.safe.map((cell): [Cell, Mark] => [cell, { role: 'safe' }]),
        ...step.mines.map((cell): [Cell, Mark] => [cell, { role: 'mine' }]),
      ]),
      key: [
        { role: 'safe', label: 'safe' },
        { role: 'mine', label: 'mine' },
      ],
    };
  });
  return [
    {
      kind: 'look',
      title: 'Where to look',
      sentence: ['A safe cell can be found in the marked area.'],
      marks: new Map(area.map((cell) => [cell, { role: 'area' }])),
      key: [{ role: 'area', label: 'look here' }],
    },
    ...steps,
    {
      kind: 'answer',
      title: 'Answer',
      sentence: [role === 'guess' ? describeHint(hint, position) : 'The marked cell is safe.'],
      marks: new Map([[hint.cell, { role }]]),
      key: [{ role, label: role }],
    },
  ];
}
