import type { SetSession } from '../../../session/game-session.ts';
import { timeUsed } from '../../shared/set/controls.ts';
import type { Canvas } from '../draw/canvas.ts';
import { mix } from '../draw/colour.ts';
import type { Ui } from '../ui.ts';

const STEP_MS = 200;

/** On a timed level, fills the screen from the bottom as the time for this set runs out. */
export function drawTimeFill(canvas: Canvas, ui: Ui, session: SetSession): void {
  const used = timeUsed(session);
  if (used === undefined) return;
  const { colours, filled, depth } = ui.look;
  const level = used * canvas.height;
  const rows = Math.floor(level);
  const flooded = { x: 0, y: canvas.height - rows, width: canvas.width, height: rows };
  canvas.fill(flooded, { fg: colours.bad, bg: colours.tide }, filled ? ' ' : '░');
  if (depth === 'true') {
    const surface = { ...flooded, y: flooded.y - 1, height: 1 };
    canvas.fill(surface, { bg: mix(colours.page, colours.tide, level - rows) });
  }
  if (session.seat.frame.running) ui.redrawIn(STEP_MS);
}
