import type { Canvas, Rect, Style } from './canvas.ts';

/** By which of a character's four quarters are lit: top left 1, top right 2, then 4 and 8. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** Draws a picture with two by two pixels to each character. Unlit characters are left alone. */
export function drawPixels(
  canvas: Canvas,
  rect: Rect,
  isLit: (x: number, y: number) => boolean,
  styleAt: (column: number) => Style,
): void {
  for (let row = 0; row < rect.height; row++) {
    for (let column = 0; column < rect.width; column++) {
      let quarters = 0;
      for (let quarter = 0; quarter < 4; quarter++) {
        if (isLit(column * 2 + (quarter & 1), row * 2 + (quarter >> 1))) quarters |= 1 << quarter;
      }
      if (quarters) canvas.put(rect.x + column, rect.y + row, QUADRANTS[quarters], styleAt(column));
    }
  }
}
