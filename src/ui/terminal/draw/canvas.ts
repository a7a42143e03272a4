import type { Rgb } from './colour.ts';
import { columnsOf, widthOf } from './text-width.ts';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Style {
  fg?: Rgb;
  /** Left out, the background that is there stays. */
  bg?: Rgb;
  bold?: boolean;
  /** Shown in reverse video where the terminal has no backgrounds. */
  stark?: boolean;
}

export type Glyph = Required<Style> & { char: string };

export type Handler = () => unknown;

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function centredIn(outer: Rect, width: number, height: number): Rect {
  const x = outer.x + Math.max(0, Math.floor((outer.width - width) / 2));
  const y = outer.y + Math.max(0, Math.floor((outer.height - height) / 2));
  return { x, y, width: Math.min(width, outer.width), height: Math.min(height, outer.height) };
}

/** One frame: a grid of styled characters, and the places in it that answer a click. */
export class Canvas implements Rect {
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  readonly height: number;
  readonly glyphs: Glyph[];
  readonly #ink: Rgb;
  readonly #hotspots: { rect: Rect; press: Handler }[] = [];

  constructor(width: number, height: number, ink: Rgb, page: Rgb) {
    this.width = width;
    this.height = height;
    this.#ink = ink;
    const blank = { char: ' ', fg: ink, bg: page, bold: false, stark: false };
    this.glyphs = new Array<Glyph>(width * height).fill(blank);
  }

  put(x: number, y: number, char: string, style: Style = {}): void {
    if (!contains(this, x, y)) return;
    const at = y * this.width + x;
    const { fg = this.#ink, bg = this.glyphs[at].bg, bold = false, stark = false } = style;
    this.glyphs[at] = { char, fg, bg, bold, stark };
  }

  /** Gives the column after the text. */
  text(x: number, y: number, text: string, style?: Style): number {
    let column = x;
    for (const char of columnsOf(text)) this.put(column++, y, char, style);
    return column;
  }

  centred(within: Rect, y: number, text: string, style?: Style): void {
    this.text(centredIn(within, widthOf(text), 1).x, y, text, style);
  }

  fill({ x, y, width, height }: Rect, style: Style, char = ' '): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, char, style);
    }
  }

  paste({ glyphs, width }: Canvas, x: number, y: number): void {
    glyphs.forEach((glyph, index) => {
      this.put(x + (index % width), y + Math.floor(index / width), glyph.char, glyph);
    });
  }

  hotspot(rect: Rect, press: Handler): void {
    this.#hotspots.push({ rect, press });
  }

  /** For a picture that has been pasted in the corner. */
  adoptHotspots(picture: Canvas): void {
    this.#hotspots.push(...picture.#hotspots);
  }

  handlerAt(x: number, y: number): Handler | undefined {
    return this.#hotspots.findLast(({ rect }) => contains(rect, x, y))?.press;
  }
}
