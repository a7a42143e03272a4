import type { Canvas, Rect, Style } from './canvas.ts';
import type { Look } from './look.ts';
import { shortened, widthOf } from './text-width.ts';

interface Aside {
  text: string;
  style?: Style;
}

function drawRule(canvas: Canvas, look: Look, { x, y, width }: Rect): void {
  canvas.fill({ x, y, width, height: 1 }, { fg: look.colours.faint }, '─');
}

/** The first row of a page: its title, a rule, and at the far end any words that go with it. */
export function drawHeading(
  canvas: Canvas,
  look: Look,
  space: Rect,
  title: string,
  aside?: Aside,
): void {
  const { accentText, muted } = look.colours;
  const end = aside?.text ? ` ${aside.text}` : '';
  const room = space.width - widthOf(end);
  drawRule(canvas, look, space);
  canvas.text(space.x, space.y, `${shortened(title, room - 1)} `, { fg: accentText, bold: true });
  canvas.text(space.x + room, space.y, end, aside?.style ?? { fg: muted });
}

/** A page's title between two arrows that turn to its neighbours. */
export function drawTabs(
  canvas: Canvas,
  look: Look,
  space: Rect,
  title: string,
  turn: (step: 1 | -1) => unknown,
): void {
  const { x, y, width } = space;
  drawRule(canvas, look, space);
  canvas.centred(space, y, ` ${title} `, { fg: look.colours.accentText, bold: true });
  for (const [column, arrow, step] of [
    [x, ' ‹ ', -1],
    [x + width - 3, ' › ', 1],
  ] as const) {
    canvas.text(column, y, arrow, { bg: look.colours.panel, bold: true });
    canvas.hotspot({ x: column, y, width: 3, height: 1 }, () => turn(step));
  }
}
