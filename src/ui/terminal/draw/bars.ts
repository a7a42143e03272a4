import type { Canvas, Style } from './canvas.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';

/** A bar that stands on a row. Its height is in rows, and the least still shows. */
export function drawBar(canvas: Canvas, x: number, floor: number, height: number, style: Style) {
  const eighths = Math.max(1, Math.round(height * 8));
  for (let row = 0; row * 8 < eighths; row++)
    canvas.put(x, floor - row, EIGHTHS[Math.min(8, eighths - row * 8)], style);
}
