import { clamp } from '../../../core/numbers.ts';
import { Canvas, centredIn, type Rect } from '../draw/canvas.ts';
import type { Menu } from '../draw/menu.ts';
import { below, drawKeyBar } from '../draw/widgets.ts';
import type { Ui } from '../ui.ts';

const TITLE_ROWS = { least: 3, usual: 7, roomy: 10 };
/** With a blank row on each side. */
const TAGLINE_ROWS = 3;

interface TitlePage {
  /** Draws the title at the top of the space, and gives the rows used. */
  drawTitle(canvas: Canvas, space: Rect): number;
  tagline: string;
  menu: Menu;
  /** What Escape does here. */
  escape: string;
}

/** A title, a line under it, and a menu, centred on the screen. */
export function drawTitlePage(canvas: Canvas, ui: Ui, page: TitlePage): void {
  const { look } = ui;
  const body = { x: 0, y: 0, width: canvas.width, height: canvas.height - 2 };
  // The title gives way to a long menu, so that the menu need not scroll.
  const spareRows = body.height - TAGLINE_ROWS - page.menu.items.length;
  const titleRows = clamp(
    spareRows,
    TITLE_ROWS.least,
    canvas.height >= 36 ? TITLE_ROWS.roomy : TITLE_ROWS.usual,
  );
  // A title may use fewer rows than it is given. Drawing it on nothing tells how many.
  const usedRows = page.drawTitle(new Canvas(0, 0, 0, 0), { ...body, height: titleRows });
  let space = centredIn(body, body.width, usedRows + TAGLINE_ROWS + page.menu.fullHeight);

  space = below(space, page.drawTitle(canvas, { ...space, height: titleRows }) + 1);
  canvas.centred(space, space.y, page.tagline, { fg: look.colours.muted });
  space = below(space, 2);
  const { margin } = page.menu;
  const buttons = centredIn(space, Math.min(58, space.width - margin - 2), space.height);
  page.menu.draw(canvas, look, { ...buttons, x: Math.max(buttons.x, margin + 1) });
  drawKeyBar(canvas, look, [
    { keys: '↑↓', does: 'choose' },
    { keys: 'Enter', does: 'confirm' },
    { keys: 'Esc', does: page.escape, press: () => ui.back() },
  ]);
}
