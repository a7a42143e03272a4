import type { Face, Shape } from '../../../games/set/cards.ts';

/** A shape's middle and half-width at a height from -1 to 1, as parts of its own half-width. */
const OUTLINES: Record<Shape, (height: number) => { middle: number; half: number }> = {
  oval: (height) => ({
    middle: 0,
    half: Math.sqrt(1 - (Math.max(0, Math.abs(height) - 0.5) / 0.52) ** 2),
  }),
  diamond: (height) => ({ middle: 0, half: 1.09 - Math.abs(height) }),
  triangle: (height) => ({ middle: 0, half: (height + 1.1) / 2 }),
  wave: (height) => ({ middle: Math.sin(height * Math.PI) * 0.32, half: 0.7 }),
};

/** Says which pixels of a card's picture are inked: its shapes, side by side in the middle. */
export function pictureOf(
  face: Face,
  width: number,
  rows: number,
): (x: number, y: number) => boolean {
  // An odd height has a middle row, which gives a diamond its points and stripes their symmetry.
  const height = rows % 2 === 0 ? rows - 1 : rows;
  const gap = width >= 26 ? 2 : 1;
  const shapeWidth = Math.min(Math.floor((width - gap * 2) / 3), height);
  const pitch = shapeWidth + gap;
  const left = Math.floor((width - (face.count * pitch - gap)) / 2);
  // Pixels are twice as tall as they are wide, so upright lines take two where there is room.
  const stroke = shapeWidth >= 11 ? 2 : 1;

  const inside = (x: number, y: number): boolean => {
    if (y < 0 || y >= height) return false;
    const { middle, half } = OUTLINES[face.shape](((y + 0.5) / height) * 2 - 1);
    return Math.abs(((x + 0.5) / shapeWidth) * 2 - 1 - middle) <= half;
  };

  return (cardX, cardY) => {
    const x = (cardX - left) % pitch;
    const y = cardY - (rows - height);
    if (cardX < left || cardX >= left + face.count * pitch || x >= shapeWidth) return false;
    if (!inside(x, y)) return false;
    if (face.shading === 'solid') return true;
    if (face.shading === 'striped' && y % 2 === 0) return true;
    const isFlanked = inside(x - stroke, y) && inside(x + stroke, y);
    return !(isFlanked && inside(x, y - 1) && inside(x, y + 1));
  };
}

const ASCII_ENDS: Record<Shape, [string, string]> = {
  oval: ['(', ')'],
  diamond: ['<', '>'],
  triangle: ['[', '>'],
  wave: ['~{', '}~'],
};
const ASCII_FILLS = { solid: '#', striped: '/', open: ' ', halved: '_' };

/** One shape as a line of plain characters. */
export function asciiShape({ shape, shading }: Face, width: number): string {
  const [start, end] = ASCII_ENDS[shape];
  return start + ASCII_FILLS[shading].repeat(width - start.length - end.length) + end;
}
