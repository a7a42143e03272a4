import type { Rect } from '../draw/canvas.ts';
import { type Canvas, centredIn } from '../draw/canvas.ts';
import { fitted } from '../draw/text-width.ts';
import type { KeyButton } from '../draw/widgets.ts';
import { drawKeyBar } from '../draw/widgets.ts';
import type { Extent, Ui } from '../ui.ts';

interface Page extends Extent {
  title?: string;
  /** Besides Escape, which goes back. */
  keys?: KeyButton[];
}

/** Draws a page's title and its keys. Gives its place, which is as near its size as fits. */
export function startPage(canvas: Canvas, ui: Ui, page: Page): Rect {
  const { title = '', width, height, keys = [] } = page;
  const aboveKeys = { ...canvas, height: canvas.height - 2 };
  const space = centredIn(aboveKeys, Math.min(width, canvas.width - 2), height);
  canvas.text(space.x, space.y, fitted(title, space.width), {
    fg: ui.look.colours.accentText,
    bold: true,
  });
  drawKeyBar(canvas, ui.look, [...keys, { keys: 'Esc', does: 'back', press: () => ui.back() }]);
  return space;
}
