import type { Face, Shape } from '../../../games/set/cards.ts';

/** A shape's middle and half-width at a height from -1 to 1, as parts of its own half-width. */
const OUTLINES: Record<Shape, (height: number) => { middle: number; half: number }> = {
  oval: (height) => ({
    middle: 0,
    half: Math.sqrt(1 - (Math.max(0, Math.abs(height) - 0.5) / 0.52) ** 2),
  }),
  diamond: (height) => ({ middle: 0, half: 1.09 - Math.abs(height) }),
  triangle: (height) => ({ middle: 0, half: 0.65 + height * 0.45 }),
  wave: (height) => ({ middle: Math.sin(height * Math.PI) * 0.32, half: 0.7 }),
};

/** With fewer pixels across, one shape could be taken for another. */
const NARROWEST_SHAPE = 5;

/** The fewest pixels across that show so many shapes side by side. */
export function narrowestPicture(mostShapes: number): number {
  return mostShapes * (NARROWEST_SHAPE + 1) - 1;
}

/**
 * Says which pixels of a card's picture are inked: its shapes, side by side in the middle. They are
 * sized for the fullest card of the deck.
 */
export function pictureOf(
  face: Face,
  width: number,
  rows: number,
  mostShapes: number,
): (x: number, y: number) => boolean {
  // An odd height has a middle row, which gives a diamond its points and stripes their symmetry.
  const tallest = rows % 2 === 0 ? rows - 1 : rows;
  const gap = width >= mostShapes * 9 - 1 ? 2 : 1;
  const shapeWidth = Math.min(Math.floor((width - gap * (mostShapes - 1)) / mostShapes), tallest);
  // Four abreast are so slim that on a tall card a triangle would be a needle.
  const height = mostShapes > 3 ? Math.min(tallest, shapeWidth * 2 - 1) : tallest;
  const pitch = shapeWidth + gap;
  const left = Math.floor((width - (face.count * pitch - gap)) / 2);
  // Pixels are twice as tall as they are wide, so upright lines take two where there is room.
  const stroke = shapeWidth >= 11 ? 2 : 1;
  const middleRow = (height - 1) / 2;

  const inside = (x: number, y: number): boolean => {
    if (y < 0 || y >= height) return false;
    const { middle, half } = OUTLINES[face.shape](((y + 0.5) / height) * 2 - 1);
    return Math.abs(((x + 0.5) / shapeWidth) * 2 - 1 - middle) <= half;
  };

  return (cardX, cardY) => {
    const x = (cardX - left) % pitch;
    const y = cardY - Math.ceil((rows - height) / 2);
    if (cardX < left || cardX >= left + face.count * pitch || x >= shapeWidth) return false;
    if (!inside(x, y)) return false;
    if (face.shading === 'solid') return true;
    if (face.shading === 'striped' && y % 2 === 0) return true;
    if (face.shading === 'halved' && y > middleRow) return true;
    const isFlanked = inside(x - stroke, y) && inside(x + stroke, y);
    return !(isFlanked && inside(x, y - 1) && inside(x, y + 1));
  };
}

const LINE_ENDS: Record<Shape, [string, string]> = {
  oval: ['(', ')'],
  diamond: ['<', '>'],
  triangle: ['/|', '|\\'],
  wave: ['~{', '}~'],
};

/** One shape as a line of characters, for a terminal with no blocks or a card too narrow for them. */
export function shapeInLine({ shape, shading }: Face, width: number): string {
  const [start, end] = LINE_ENDS[shape];
  const length = width - start.length - end.length;
  const fills = {
    // In ASCII the square is painted as #.
    solid: '■'.repeat(length),
    striped: '/'.repeat(length),
    open: '',
    halved: '■'.repeat(Math.floor(length / 2)),
  };
  return start + fills[shading].padEnd(length) + end;
}
