import type { Canvas } from '../draw/canvas.ts';
import { mix } from '../draw/colour.ts';
import type { Ui } from '../ui.ts';

const STEP_MS = 200;

/** On a timed level, fills the screen from the bottom as the time for this set runs out. */
export function drawTimeFill(
  canvas: Canvas,
  ui: Ui,
  used: number | undefined,
  running: boolean,
): void {
  if (used === undefined) return;
  const { colours, filled, depth } = ui.look;
  const level = used * canvas.height;
  const rows = Math.floor(level);
  const flooded = { x: 0, y: canvas.height - rows, width: canvas.width, height: rows };
  canvas.fill(flooded, { fg: colours.bad, bg: colours.timeUsed }, filled ? ' ' : '░');
  if (depth === 'true') {
    const surface = { ...flooded, y: flooded.y - 1, height: 1 };
    canvas.fill(surface, { bg: mix(colours.page, colours.timeUsed, level - rows) });
  }
  if (running) ui.redrawIn(STEP_MS);
}
