import { amount, choice, onlyIn, toggle, type ValuesOf } from '../../core/setting.ts';
import { DEAL_KINDS } from './levels.ts';

export const MINES_SETTINGS = {
  'mines.deal': choice(
    'Deal',
    'no-guess',
    DEAL_KINDS,
    'Safe spares the first cell, opening its neighbours too; no-guess needs no luck.',
  ),
  'mines.leftChord': toggle('Left-click chording', true, 'A left click on a number chords it.'),
  'mines.questionMarks': toggle(
    'Question marks',
    false,
    'Flagging a flag turns it into a question mark.',
  ),
  'mines.longPress': onlyIn(
    ['web'],
    amount(
      'Long press',
      350,
      { min: 150, max: 1000, step: 50, unit: 'ms' },
      'How long a finger holds a cell to flag it.',
    ),
  ),
  'mines.autoFlags': toggle(
    'Automatic flags',
    false,
    'Flag each mine that one number proves. Such a game sets no record.',
  ),
  'mines.look': onlyIn(
    ['terminal', 'web'],
    choice('Board look', 'modern', ['modern', 'classic'], 'Classic has square grey cells.'),
  ),
  'mines.cellSize': onlyIn(
    ['web'],
    choice(
      'Cell size',
      'fit',
      ['fit', '16', '20', '24', '28', '32', '40', '48', '64'],
      'Fit fills the window. A size in pixels is the same on every board.',
    ),
  ),
  'mines.liveSpeed': onlyIn(
    ['terminal', 'web'],
    toggle(
      'Live 3BV/s',
      false,
      'Show your speed: how many of the clicks that a board needs you do a second.',
    ),
  ),
  'mines.keys': onlyIn(
    ['terminal', 'web'],
    choice(
      'Cursor keys',
      'arrows',
      ['arrows', 'vim'],
      'With vim, H, J, K and L move too, and I takes a hint.',
    ),
  ),
};

export type MinesSettings = ValuesOf<typeof MINES_SETTINGS>;
