import { type Canvas, centredIn, type Rect } from '../draw/canvas.ts';
import { drawHeading } from '../draw/heading.ts';
import { widthOf } from '../draw/text-width.ts';
import { drawKeyBar, type KeyButton } from '../draw/widgets.ts';
import type { Extent, Ui } from '../ui.ts';

/** It fills 80×24, so that there the heading stays in its place from page to page. */
export const PAGE: Extent = { width: 76, height: 22 };

/** A size is given only by a page that makes use of more than the usual one. */
interface Page extends Partial<Extent> {
  title?: string;
  /** A few words at the end of the heading, where there is room for them. */
  note?: string;
  /** Besides Escape, which goes back. */
  keys?: KeyButton[];
}

/** Draws a page's heading and its keys. Gives its place, which is as near its size as fits. */
export function startPage(canvas: Canvas, ui: Ui, page: Page): Rect {
  const { title, note = '', width = PAGE.width, height = 0, keys = [] } = page;
  const aboveKeys = { ...canvas, height: canvas.height - 2 };
  const space = centredIn(
    aboveKeys,
    Math.min(width, canvas.width - 4),
    Math.max(height, PAGE.height),
  );
  if (title) {
    const hasRoom = widthOf(`${title}  ${note}`) <= space.width;
    drawHeading(canvas, ui.look, space, title, { text: hasRoom ? note : '' });
  }
  drawKeyBar(canvas, ui.look, [...keys, { keys: 'Esc', does: 'back', press: () => ui.back() }]);
  return space;
}
