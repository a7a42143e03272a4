import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { type Button, MinesMouse, OFF_BOARD } from '../../../src/games/mines/mouse.ts';
import type { MinesOptions } from '../../../src/games/mines/types.ts';

/** Cell 0 is open, 1 flagged, 2 questioned, and the rest covered. */
const TILES = '1F?......';
const BUTTONS: Record<string, Button> = { l: 'left', s: 'left', r: 'right', m: 'middle' };

function newMouse(style: Partial<MinesOptions> = {}) {
  return new MinesMouse(
    { width: 3, height: 3, mines: 1, deal: 'safe', ...style },
    (cell) => TILES[cell],
  );
}

/** Feeds events such as `lc4` (left press on cell 4) and `rr-` (right release off the board). */
function feed(mouse: MinesMouse, events: string) {
  const moves = events.split(' ').map(([button, direction, place]) => {
    const cell = place === '-' ? OFF_BOARD : Number(place);
    const move =
      direction === 'c'
        ? mouse.press(BUTTONS[button], cell, button === 's')
        : mouse.release(BUTTONS[button], cell);
    return move ? `${move.type}${move.cell === OFF_BOARD ? '-' : move.cell}` : '.';
  });
  return moves.join(' ');
}

// A move off the board is refused by the rules, which is how a wasted click gets counted.
test.each([
  ['left opens on release, where the pointer is then', 'lc3 lr4', '. open4'],
  [
    'left counts on open cells, flags and off the board',
    'lc0 lr0 lc1 lr1 lc3 lr-',
    '. open0 . open1 . open-',
  ],
  ['right flags on press', 'rc3 rr4', 'flag3 .'],
  ['right clears a flag', 'rc1 rr1', 'unflag1 .'],
  ['right on an open cell is one wasted click', 'rc0 rr3', '. flag-'],
  ['right off the board is one wasted click', 'rc- rr3', '. flag-'],
  ['right marks nothing while left is held', 'lc3 rc3', '. .'],
  ['left up first chords', 'lc0 rc0 lr0 rr0', '. . chord0 .'],
  ['right up first chords, and left then opens nothing', 'lc0 rc0 rr0 lr3', '. . chord0 .'],
  ['a chord by left takes back an idle right click', 'rc0 lc0 lr0 rr0', '. . chord0 .'],
  ['a chord by right takes back an idle right click', 'rc0 lc0 rr0 lr0', '. . chord0 .'],
  [
    'a chord off the board is no click',
    'lc0 rc0 lr- rr- lc0 rc0 rr- lr- mc0 mr-',
    '. . . . . . . . . .',
  ],
  ['pressing right again arms another chord', 'lc0 rc0 rr0 rc3 rr3', '. . chord0 . chord3'],
  ['pressing left again arms another chord', 'lc0 rc0 lr0 lc3 lr3', '. . chord0 . chord3'],
  ['left opens again after a chord', 'lc0 rc0 rr0 lr0 lc3 lr3', '. . chord0 . . open3'],
  ['the 1.5 click is a flag and a chord', 'rc3 lc0 lr0 rr0', 'flag3 . chord0 .'],
  ['Shift makes one left click a chord', 'sc0 lr0 lc3 lr3', '. chord0 . open3'],
  ['middle chords on release', 'mc3 mr0', '. chord0'],
  ['a press of a held button is ignored', 'rc3 rc4 rr4 lc3 sc3 lr3', 'flag3 . . . . open3'],
  ['a release of a free button is ignored', 'lr3 rr3 mr0', '. . .'],
])('%s', (_, events, moves) => {
  expect(feed(newMouse(), events)).toBe(moves);
});

test('with question marks, right cycles through three marks until they are switched off', () => {
  const mouse = newMouse({ questionMarks: true });
  expect(feed(mouse, 'rc3 rr3 rc1 rr1 rc2 rr2')).toBe('flag3 . question1 . unflag2 .');
  mouse.questionMarks = false;
  expect(feed(mouse, 'rc1')).toBe('unflag1');
});

test('with left-click chords, only an open cell chords', () => {
  expect(feed(newMouse({ leftChord: true }), 'lc0 lr0 lc3 lr3')).toBe('. chord0 . open3');
});

test.each([
  ['lc3', 4, [4]],
  ['lc3', 1, []],
  ['lc3', OFF_BOARD, []],
  ['rc3', 3, []],
  ['lc0 rc0', 0, [3, 4]],
  ['sc0', 0, [3, 4]],
  ['mc0', 4, [2, 3, 4, 5, 6, 7, 8]],
  ['lc0 rc0 rr0', 4, []],
])('after %s, over cell %i, %j look pressed', (events, cell, pressed) => {
  const mouse = newMouse();
  feed(mouse, events);
  expect(mouse.pressedCells(cell).sort()).toEqual(pressed);
});

test('after any events, releasing or cancelling leaves nothing pressed and the mouse as new', () => {
  const kinds = fc.constantFrom('lc', 'sc', 'lr', 'rc', 'rr', 'mc', 'mr');
  const event = fc.tuple(kinds, fc.constantFrom(...'-01234')).map((parts) => parts.join(''));
  const events = fc.array(event, { minLength: 1, maxLength: 12 }).map((all) => all.join(' '));
  const releases = fc.option(fc.shuffledSubarray(['lr4', 'rr0', 'mr-'], { minLength: 3 }));
  const property = fc.property(
    events,
    releases,
    events,
    fc.boolean(),
    (before, ending, after, leftChord) => {
      const mouse = newMouse({ leftChord });
      feed(mouse, before);
      if (ending) feed(mouse, ending.join(' '));
      else mouse.cancel();
      expect(range(9).flatMap((cell) => mouse.pressedCells(cell))).toEqual([]);
      expect(feed(mouse, after)).toBe(feed(newMouse({ leftChord }), after));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 2000 });
});
