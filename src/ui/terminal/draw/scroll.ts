import { clamp } from '../../../core/numbers.ts';
import type { Table } from '../../../core/words.ts';
import { tableLines } from '../../shared/table-lines.ts';
import type { Canvas, Handler, Rect, Style } from './canvas.ts';
import type { Look } from './look.ts';
import { fitted } from './text-width.ts';
import { wrap } from './widgets.ts';

export interface ScrollLine {
  text: string;
  style?: Style;
  /** It makes the line a button. */
  choose?: Handler;
}

/** How many rows each key scrolls a page of plain rows. */
export const SCROLL_STEPS: Record<string, number> = {
  up: -1,
  down: 1,
  page_up: -10,
  page_down: 10,
};

export const BLANK: ScrollLine = { text: '' };

export function paragraph(text: string, width: number, style?: Style): ScrollLine[] {
  return wrap(text, width).map((line) => ({ text: line, style }));
}

export function titleLine(text: string, look: Look): ScrollLine {
  return { text, style: { fg: look.colours.accentText, bold: true } };
}

export function linesOfTable(table: Table, width: number, look: Look): ScrollLine[] {
  const muted = { fg: look.colours.muted };
  const [headings, ...rows] = tableLines(table);
  return [
    titleLine(table.title, look),
    { text: headings, style: muted },
    ...rows.map((text) => ({ text })),
    ...paragraph(table.note ?? '', width, muted),
    BLANK,
  ];
}

/** Lines that may not all fit. Up and Down go from button to button, and scroll where there is none. */
export class Scroll {
  #lines: ScrollLine[] = [];
  #rows = 1;
  #top = 0;
  /** Which of the buttons has the focus. */
  #button = 0;

  key(key: string): unknown {
    const leaps: Record<string, number> = {
      page_up: -this.#rows,
      page_down: this.#rows,
      home: -Infinity,
      end: Infinity,
    };
    if (key in leaps) this.#top += leaps[key];
    if (key === 'up' || key === 'down') this.#step(key === 'up' ? -1 : 1);
    const focused = this.#buttons[this.#button];
    return key === 'enter' && this.#shows(focused) && this.#lines[focused].choose?.();
  }

  draw(canvas: Canvas, look: Look, space: Rect, lines: ScrollLine[]): void {
    this.#lines = lines;
    this.#rows = space.height;
    this.#top = clamp(this.#top, 0, Math.max(0, lines.length - space.height));
    const buttons = this.#buttons;
    if (!this.#shows(buttons[this.#button])) {
      const shown = buttons.findIndex((line) => this.#shows(line));
      if (shown >= 0) this.#button = shown;
    }
    for (const [row, line] of lines.slice(this.#top, this.#top + space.height).entries()) {
      const rect = { ...space, y: space.y + row, height: 1 };
      drawLine(canvas, look, rect, line, buttons[this.#button] === this.#top + row);
    }
    const [x, arrow] = [space.x + space.width, { fg: look.colours.muted }];
    if (this.#top > 0) canvas.put(x, space.y, '↑', arrow);
    if (this.#shows(lines.length - 1) || lines.length === 0) return;
    canvas.put(x, space.y + space.height - 1, '↓', arrow);
  }

  get #buttons(): number[] {
    return this.#lines.flatMap(({ choose }, line) => (choose ? line : []));
  }

  #shows(line: number | undefined): boolean {
    return line !== undefined && line >= this.#top && line < this.#top + this.#rows;
  }

  #step(step: 1 | -1): void {
    const next = this.#buttons[this.#button + step];
    if (!this.#shows(next)) this.#top += step;
    if (this.#shows(next)) this.#button += step;
  }
}

function drawLine(
  canvas: Canvas,
  look: Look,
  rect: Rect,
  line: ScrollLine,
  isFocused: boolean,
): void {
  const { text, style, choose } = line;
  if (!choose) {
    canvas.text(rect.x, rect.y, fitted(text, rect.width), style);
    return;
  }
  const label = ` ${isFocused ? '›' : ' '} ${text} `;
  canvas.text(rect.x, rect.y, label, isFocused ? look.focus : { bg: look.colours.panel });
  canvas.hotspot({ ...rect, width: label.length }, choose);
}
