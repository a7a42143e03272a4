import { type Canvas, centredIn, type Rect } from './canvas.ts';
import { mix, type Rgb } from './colour.ts';
import type { Look } from './look.ts';
import { drawPixels } from './pixels.ts';

/** The letters that headings use, five rows each. */
const FONT: Record<string, string> = {
  A: '.#. #.# ### #.# #.#',
  B: '##. #.# ##. #.# ##.',
  C: '.## #.. #.. #.. .##',
  D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###',
  I: '# # # # #',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '### #.# #.# #.# ###',
  P: '##. #.# ##. #.. #..',
  R: '##. #.# ##. #.# #.#',
  S: '.## #.. .#. ..# ##.',
  T: '### .#. .#. .#. .#.',
  U: '#.# #.# #.# #.# ###',
  V: '#.# #.# #.# #.# .#.',
  W: '#...# #...# #.#.# ##.## #...#',
  '!': '# # # . #',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
};

const FONT_ROWS = 5;

/** The size of one dot of a letter, in half characters, largest first. */
const DOT_SIZES = [
  { across: 8, down: 4 },
  { across: 4, down: 2 },
  { across: 3, down: 2 },
  { across: 2, down: 2 },
  { across: 2, down: 1 },
];

/**
 * Draws a word in the largest block letters that fit, centred at the top of the space and shaded
 * from one colour to another. Gives the rows used.
 */
export function drawLettering(
  canvas: Canvas,
  look: Look,
  space: Rect,
  word: string,
  [from, to]: [Rgb, Rgb],
): number {
  const letters = [...word].map((letter) => FONT[letter].split(' '));
  const rows = letters[0].map((_, row) => letters.map((letter) => letter[row]).join('.'));
  const sizes = DOT_SIZES.map(({ across, down }) => ({
    across,
    down,
    width: Math.ceil((rows[0].length * across) / 2),
    height: Math.ceil((FONT_ROWS * down) / 2),
  }));
  const size = sizes.find(({ across, down, width, height }) => {
    const inWholeCharacters = across % 2 === 0 && down % 2 === 0;
    return width <= space.width && height <= space.height && (inWholeCharacters || !look.ascii);
  });
  if (!size) {
    canvas.centred(space, space.y, [...word].join(' '), { fg: from, bold: true });
    return 1;
  }
  drawPixels(
    canvas,
    { ...centredIn(space, size.width, size.height), y: space.y },
    (x, y) => rows[Math.floor(y / size.down)]?.[Math.floor(x / size.across)] === '#',
    (column) => ({ fg: look.depth === 'true' ? mix(from, to, column / size.width) : from }),
  );
  return size.height;
}
