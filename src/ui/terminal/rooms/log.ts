import { clamp } from '../../../core/numbers.ts';
import type { GameId } from '../../../games/registry.ts';
import { playedIn } from '../../../session/rooms/words.ts';
import type { LogLine, RoomControls } from '../../shared/rooms/room-controls.ts';
import { NO_NEWS } from '../../shared/rooms/words.ts';
import { drawBadge } from '../draw/badge.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { SCROLL_STEPS } from '../draw/scroll.ts';
import { shortened } from '../draw/text-width.ts';
import { below } from '../draw/widgets.ts';
import { startPage } from '../screens/page.ts';
import type { Screen, Ui } from '../ui.ts';
import { VIEWS } from '../views.ts';

const TEXT_WIDTH = 30;
/** With less, a find's cards go under its words. */
const WIDTH_FOR_ONE_ROW = 64;

/** The latest news first, for as far as there is room. */
export function drawLog(
  canvas: Canvas,
  ui: Ui,
  space: Rect,
  controls: RoomControls,
  lines: LogLine[] = controls.log,
): void {
  const { drawFind } = VIEWS[playedIn(controls.visit.view).game as GameId];
  const isWide = space.width >= WIDTH_FOR_ONE_ROW;
  let rest = space;
  for (const { by, text, cards } of lines.toReversed()) {
    const rows = cards && !isWide ? 2 : 1;
    if (rows > rest.height) return;
    const { x, y } = rest;
    if (by) drawBadge(canvas, ui.look, x, y, by);
    canvas.text(x + 4, y, shortened(text, cards && isWide ? TEXT_WIDTH : space.width - 4));
    if (cards) drawFind?.(canvas, ui, isWide ? x + 5 + TEXT_WIDTH : x, y + rows - 1, cards);
    rest = below(rest, rows);
  }
}

export function logScreen(ui: Ui, controls: RoomControls): Screen {
  let skipped = 0;
  return {
    key(key) {
      skipped += SCROLL_STEPS[key] ?? 0;
    },
    draw(canvas) {
      const { log } = controls;
      const keys = [{ keys: '↑↓', does: 'scroll' }];
      const page = { title: 'Log, the latest first', width: 94, height: 32, keys };
      const space = below(startPage(canvas, ui, page), 2);
      skipped = clamp(skipped, 0, Math.max(0, log.length - 1));
      if (log.length === 0) canvas.text(space.x, space.y, NO_NEWS);
      drawLog(canvas, ui, space, controls, log.slice(0, log.length - skipped));
    },
  };
}
