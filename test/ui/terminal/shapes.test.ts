import { expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { SHADINGS, SHAPES } from '../../../src/games/set/cards.ts';
import { pictureOf, shapeInLine } from '../../../src/ui/terminal/set/shapes.ts';

// In pixels, from the inside of the smallest card to that of the usual one at 80×24.
const SIZES = [18, 20, 22, 24, 26, 28].flatMap((width) => [8, 10].map((rows) => [width, rows]));

test.each(SHAPES)('a small striped %s has an outline, and is neither open nor solid', (shape) => {
  for (const [width, rows] of SIZES) {
    const [solid, striped, open] = SHADINGS.map((shading) => {
      const isInked = pictureOf({ count: 1, colour: 0, shape, shading }, width, rows, 3);
      return range(width * rows).filter((at) => isInked(at % width, Math.floor(at / width)));
    });
    const rowsThatDiffer = (more: number[], less: number[]) =>
      new Set(more.filter((at) => !less.includes(at)).map((at) => Math.floor(at / width))).size;
    const size = `${width}×${rows}`;
    expect(striped, size).toEqual(expect.arrayContaining(open));
    expect(rowsThatDiffer(striped, open), size).toBeGreaterThanOrEqual(2);
    expect(rowsThatDiffer(solid, striped), size).toBeGreaterThanOrEqual(2);
  }
});

test.each([
  ['oval', '(■■■■■) (/////) (     ) (■■   )'],
  ['diamond', '<■■■■■> </////> <     > <■■   >'],
  ['wave', '~{■■■}~ ~{///}~ ~{   }~ ~{■  }~'],
  ['triangle', '/|■■■|\\ /|///|\\ /|   |\\ /|■  |\\'],
] as const)('as a line of text, a small %s encloses each shading', (shape, expected) => {
  const drawn = SHADINGS.map((shading) => shapeInLine({ count: 1, colour: 0, shape, shading }, 7));
  expect(drawn.join(' ')).toBe(expected);
});
