import { type Canvas, centredIn, type Rect } from '../draw/canvas.ts';
import type { Menu } from '../draw/menu.ts';
import { below, drawKeyBar } from '../draw/widgets.ts';
import type { Ui } from '../ui.ts';

export interface TitlePage {
  /** Draws the title at the top of the space, and gives the rows used. */
  drawTitle(space: Rect): number;
  tagline: string;
  menu: Menu;
  /** What Escape does here. */
  escape: string;
}

/** A title, a line under it, and a menu, centred on the screen. */
export function drawTitlePage(canvas: Canvas, ui: Ui, page: TitlePage): void {
  const { look } = ui;
  const roomy = canvas.height >= 36;
  const titleRows = roomy ? 10 : Math.min(7, canvas.height - 16);
  const menuRows = page.menu.items.length * 2 - 1;
  const body = { x: 0, y: 1, width: canvas.width, height: canvas.height - 2 };
  let space = centredIn(body, body.width, titleRows + 3 + menuRows);

  space = below(space, page.drawTitle({ ...space, height: titleRows }) + 1);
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
