import { amount, choice, toggle, type ValuesOf } from '../../core/setting.ts';
import { DEAL_KINDS } from './levels.ts';

export const MINES_SETTINGS = {
  'mines.deal': choice(
    'Deal',
    'no-guess',
    DEAL_KINDS,
    'How the mines are laid around your first click.',
  ),
  'mines.leftChord': toggle('Left-click chording', true, 'A left click on a number chords it.'),
  'mines.questionMarks': toggle(
    'Question marks',
    false,
    'Flagging a flag turns it into a question mark.',
  ),
  'mines.longPress': amount(
    'Long press',
    350,
    { min: 150, max: 1000, step: 50, unit: 'ms' },
    'How long a finger holds a cell to flag it.',
  ),
};

export type MinesSettings = ValuesOf<typeof MINES_SETTINGS>;
