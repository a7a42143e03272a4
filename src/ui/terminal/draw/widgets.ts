import type { Figure } from '../../../core/words.ts';
import type { Canvas, Handler, Rect, Style } from './canvas.ts';
import type { Look } from './look.ts';
import { fitted, widthOf } from './text-width.ts';

export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last) + 1 + widthOf(word) <= width) {
      lines[lines.length - 1] = `${last} ${word}`;
      continue;
    }
    // A word that is longer than a line, such as a path, is cut.
    for (let rest = word; rest; rest = rest.slice(lines[lines.length - 1].length)) {
      lines.push(fitted(rest, Math.max(2, width)));
    }
  }
  return lines;
}

/** Draws as much of a text as fits, and gives the rows used. */
export function drawParagraph(canvas: Canvas, space: Rect, text: string, style?: Style): number {
  const lines = wrap(text, space.width);
  const cut = lines.splice(Math.max(0, space.height));
  if (cut.length > 0 && lines.length > 0)
    lines.push(`${fitted(lines.pop() ?? '', space.width - 1)}…`);
  lines.forEach((line, row) => {
    canvas.text(space.x, space.y + row, line, style);
  });
  return lines.length;
}

/** What is left of a space under its first rows. */
export function below(space: Rect, rows: number): Rect {
  return { ...space, y: space.y + rows, height: space.height - rows };
}

/** Labels on the left and values on the right, a figure to a row. */
export function drawFigures(canvas: Canvas, look: Look, space: Rect, figures: Figure[]): number {
  figures.forEach(({ label, value }, row) => {
    canvas.text(space.x, space.y + row, label, { fg: look.colours.muted });
    canvas.text(space.x + space.width - value.length, space.y + row, value, { bold: true });
  });
  return figures.length;
}

/** The frame's characters: the four corners clockwise from the top left, then across and down. */
export const FRAMES = { round: '╭╮╯╰─│', double: '╔╗╝╚═║' };

export function drawFrame(canvas: Canvas, rect: Rect, frame: string, style: Style): void {
  const { x, y, width, height } = rect;
  const [topLeft, topRight, bottomRight, bottomLeft, across, down] = frame;
  canvas.text(x, y, topLeft + across.repeat(width - 2) + topRight, style);
  canvas.text(x, y + height - 1, bottomLeft + across.repeat(width - 2) + bottomRight, style);
  canvas.fill({ x, y: y + 1, width: 1, height: height - 2 }, style, down);
  canvas.fill({ x: x + width - 1, y: y + 1, width: 1, height: height - 2 }, style, down);
}

export interface KeyButton {
  keys: string;
  does: string;
  press?: Handler;
}

export function drawKeyButton(
  canvas: Canvas,
  look: Look,
  x: number,
  y: number,
  { keys, does, press }: KeyButton,
): number {
  const { accentText, panel, muted } = look.colours;
  const cap = look.filled ? ` ${keys} ` : `[${keys}]`;
  const afterCap = canvas.text(x, y, cap, { fg: accentText, bg: panel, bold: true });
  const end = canvas.text(afterCap + 1, y, does, { fg: muted });
  if (press) canvas.hotspot({ x, y, width: end - x, height: 1 }, press);
  return end;
}

function keyButtonWidth({ keys, does }: KeyButton): number {
  return keys.length + does.length + 3;
}

/** A centred line of keys at the foot of the screen. */
export function drawKeyBar(canvas: Canvas, look: Look, buttons: KeyButton[]): void {
  drawKeyRow(canvas, look, canvas.height - 1, buttons);
}

export function drawKeyRow(canvas: Canvas, look: Look, y: number, buttons: KeyButton[]): void {
  const widths = buttons.reduce((total, button) => total + keyButtonWidth(button), 0);
  const gap = widths + 3 * buttons.length <= canvas.width ? 3 : 1;
  let x = Math.max(0, Math.floor((canvas.width - widths - gap * (buttons.length - 1)) / 2));
  for (const button of buttons) x = drawKeyButton(canvas, look, x, y, button) + gap;
}

const KEY_COLUMN = 15;

/** Keys in as many columns as fit. Gives the space that is left under them. */
export function drawKeyColumns(
  canvas: Canvas,
  look: Look,
  space: Rect,
  buttons: KeyButton[],
): Rect {
  const rows = Math.ceil(buttons.length / Math.round(space.width / KEY_COLUMN));
  buttons.forEach((button, index) => {
    const x = space.x + Math.floor(index / rows) * KEY_COLUMN;
    drawKeyButton(canvas, look, x, space.y + (index % rows), button);
  });
  return below(space, rows + 1);
}

/** A bar over the last rows of the screen. */
export function drawNotice(canvas: Canvas, look: Look, text: string): void {
  const height = wrap(text, canvas.width - 2).length;
  const bar = { x: 0, y: canvas.height - height, width: canvas.width, height };
  canvas.fill(bar, look.focus);
  drawParagraph(canvas, { ...bar, x: 1, width: bar.width - 2 }, text, look.focus);
}
