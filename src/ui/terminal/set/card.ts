import { type Card, type Face, faceOf } from '../../../games/set/cards.ts';
import { inkMark } from '../../../games/set/palettes.ts';
import { paletteOf } from '../../shared/set/controls.ts';
import { type Canvas, centredIn, type Rect, type Style } from '../draw/canvas.ts';
import { mix, type Rgb } from '../draw/colour.ts';
import type { Look } from '../draw/look.ts';
import { drawPixels } from '../draw/pixels.ts';
import { drawFrame, FRAMES } from '../draw/widgets.ts';
import type { Ui } from '../ui.ts';
import { asciiShape, pictureOf } from './shapes.ts';

export const SMALLEST_CARD = { width: 11, height: 6 };

export interface CardTrim {
  label?: string;
  /** The colour of a heavy frame, which marks the card out. */
  frame?: Rgb;
  faded?: boolean;
}

export function cardWidthFor(height: number): number {
  return Math.round(height * 2.3);
}

export function drawCard(
  canvas: Canvas,
  ui: Ui,
  rect: Rect,
  card: Card,
  trim: CardTrim = {},
): void {
  const { look, player } = ui;
  const { colours } = look;
  const face = faceOf(card);
  const ink = paletteOf(player)[face.colour];
  const fade = (colour: Rgb) => (trim.faded ? mix(colour, colours.page, 0.65) : colour);
  const paper = fade(trim.frame ? mix(colours.paper, trim.frame, 0.18) : colours.paper);
  // With no paper under it, ink is tinted toward the text so that it shows on the page.
  const style = { fg: fade(look.filled ? ink.rgb : mix(ink.rgb, colours.text, 0.1)), bg: paper };

  drawCardStock(canvas, look, rect, paper, trim.frame);
  drawShapes(canvas, look, insideOf(rect), face, style);

  const tagStyle = trim.frame
    ? { ...look.focus, bg: trim.frame }
    : { fg: colours.text, bg: colours.panel, bold: true };
  if (trim.label) canvas.centred(rect, rect.y + rect.height - 1, ` ${trim.label} `, tagStyle);
  if (player.settings.colourMarks || look.depth === 'none') {
    canvas.text(rect.x + 1, rect.y, ` ${inkMark(ink)} `, tagStyle);
  }
}

/** The deck, face down. */
export function drawCardBack(canvas: Canvas, look: Look, rect: Rect, text: string): void {
  const [back] = look.colours.covered;
  drawCardStock(canvas, look, rect, back);
  const inside = insideOf(rect);
  canvas.fill(inside, { fg: mix(back, look.colours.paper, 0.4), bg: back }, look.solid ? '╳' : '░');
  canvas.centred(rect, rect.y + Math.floor(rect.height / 2), ` ${text} `, {
    bg: look.colours.page,
    bold: true,
  });
}

/** Cards side by side, centred at the top of a space. Gives the rows used. */
export function drawCardRow(canvas: Canvas, ui: Ui, space: Rect, cards: readonly Card[]): number {
  const height = Math.max(SMALLEST_CARD.height, space.height);
  const width = Math.min(cardWidthFor(height), Math.floor(space.width / cards.length));
  const { x } = centredIn(space, width * cards.length, height);
  cards.forEach((card, index) => {
    drawCard(canvas, ui, { x: x + index * width, y: space.y, width, height }, card);
  });
  return height;
}

function insideOf({ x, y, width, height }: Rect): Rect {
  return { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
}

function drawCardStock(canvas: Canvas, look: Look, rect: Rect, paper: Rgb, frame?: Rgb): void {
  canvas.fill(insideOf(rect), { bg: paper });
  if (!look.solid) {
    const style = { fg: frame ?? look.colours.muted, bold: frame !== undefined };
    drawFrame(canvas, rect, frame ? FRAMES.double : FRAMES.round, style);
    return;
  }
  // Half of the border is paper and half is the gap between cards. A frame fills that gap.
  const inBorder = (x: number, y: number) =>
    x < 2 || y < 2 || x >= rect.width * 2 - 2 || y >= rect.height * 2 - 2;
  const onPaper = (x: number, y: number) =>
    x > 0 && y > 0 && x < rect.width * 2 - 1 && y < rect.height * 2 - 1;
  const isLit = (x: number, y: number) => inBorder(x, y) && onPaper(x, y);
  drawPixels(canvas, rect, isLit, () => ({ fg: paper, bg: frame }));
}

function drawShapes(canvas: Canvas, look: Look, inside: Rect, face: Face, style: Style): void {
  if (!look.ascii) {
    const margin = inside.height >= 8 ? 1 : 0;
    const space = centredIn(inside, inside.width - margin * 2, inside.height - margin * 2);
    drawPixels(canvas, space, pictureOf(face, space.width * 2, space.height * 2), () => style);
    return;
  }
  const pitch = inside.height >= 5 ? 2 : 1;
  const { y } = centredIn(inside, inside.width, (face.count - 1) * pitch + 1);
  const shape = asciiShape(face, Math.min(10 + (inside.width % 2), inside.width - 2));
  for (let index = 0; index < face.count; index++) {
    canvas.centred(inside, y + index * pitch, shape, { ...style, bold: true });
  }
}
