import { type Card, FACE_DOWN, faceOf, packOf } from '../../../games/set/cards.ts';
import { inkMark } from '../../../games/set/palettes.ts';
import { paletteOf } from '../../shared/set/controls.ts';
import { type Canvas, centredIn, type Rect, type Style } from '../draw/canvas.ts';
import { mix, type Rgb } from '../draw/colour.ts';
import type { Look } from '../draw/look.ts';
import { drawPixels } from '../draw/pixels.ts';
import type { Ui } from '../ui.ts';
import { narrowestPicture, pictureOf, shapeInLine } from './shapes.ts';
import { drawStock, insideOf } from './stock.ts';

/** The smallest that has room for a picture of three shapes. */
export const SMALLEST_CARD = { width: 11, height: 6 };
/** On a crowded table, with its shapes as lines of text. */
export const NARROWEST_CARD = 8;

export interface CardTrim {
  label?: string;
  /** The colour of a heavy frame, which marks the card out. */
  frame?: Rgb;
  faded?: boolean;
}

export function cardWidthFor(height: number): number {
  return Math.round(height * 2.3);
}

/** The narrowest that a card can be and have a picture. Any narrower, its shapes are lines of text. */
export function pictureWidthFor(card: Card): number {
  return Math.ceil(narrowestPicture(packOf(card).values) / 2) + 2;
}

export function drawCard(
  canvas: Canvas,
  ui: Ui,
  rect: Rect,
  card: Card,
  trim: CardTrim = {},
): void {
  const { look } = ui;
  if (card === FACE_DOWN) drawCardBack(canvas, look, rect);
  else drawFace(canvas, ui, rect, card, trim);
  if (trim.label) {
    canvas.centred(rect, rect.y + rect.height - 1, ` ${trim.label} `, tagStyle(look, trim));
  }
}

/** A card that lies face down, or the deck with its size. */
export function drawCardBack(canvas: Canvas, look: Look, rect: Rect, text?: string): void {
  const [back] = look.colours.covered;
  drawStock(canvas, look, rect, { paper: back });
  const inside = insideOf(rect);
  canvas.fill(inside, { fg: mix(back, look.colours.paper, 0.4), bg: back }, look.solid ? '╳' : '░');
  if (!text) return;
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

function tagStyle(look: Look, { frame }: CardTrim): Style {
  const { text, panel, page, good, bad } = look.colours;
  if (!frame) return { fg: text, bg: panel, bold: true };
  // These two are made to read against the page, so its colour reads against them.
  return { ...look.focus, ...((frame === good || frame === bad) && { fg: page }), bg: frame };
}

function drawFace(canvas: Canvas, ui: Ui, rect: Rect, card: Card, trim: CardTrim): void {
  const { look, player } = ui;
  const { colours } = look;
  const { colour, border } = faceOf(card);
  const { frame, faded } = trim;
  const ink = paletteOf(player)[colour];
  const fade = (rgb: Rgb) => (faded ? mix(rgb, colours.page, 0.65) : rgb);
  const paper = fade(frame ? mix(colours.paper, frame, 0.18) : colours.paper);
  // With no paper under it, ink is tinted toward the text so that it shows on the page.
  const style = { fg: fade(look.filled ? ink.rgb : mix(ink.rgb, colours.text, 0.1)), bg: paper };

  drawStock(canvas, look, rect, { paper, frame, border });
  if (look.ascii || rect.width < pictureWidthFor(card)) {
    drawLines(canvas, insideOf(rect), card, style);
  } else drawPicture(canvas, insideOf(rect), card, style);
  if (player.settings.colourMarks || look.depth === 'none') {
    canvas.text(rect.x + 1, rect.y, ` ${inkMark(ink)} `, tagStyle(look, trim));
  }
}

function drawPicture(canvas: Canvas, inside: Rect, card: Card, style: Style): void {
  const mostShapes = packOf(card).values;
  const isRoomy = inside.height >= 8 && (inside.width - 2) * 2 >= narrowestPicture(mostShapes);
  const margin = isRoomy ? 1 : 0;
  const space = centredIn(inside, inside.width - margin * 2, inside.height - margin * 2);
  const picture = pictureOf(faceOf(card), space.width * 2, space.height * 2, mostShapes);
  drawPixels(canvas, space, picture, () => style);
}

function drawLines(canvas: Canvas, inside: Rect, card: Card, style: Style): void {
  const face = faceOf(card);
  const pitch = inside.height >= packOf(card).values * 2 - 1 ? 2 : 1;
  const { y } = centredIn(inside, inside.width, (face.count - 1) * pitch + 1);
  const room = inside.width >= 8 ? inside.width - 2 : inside.width;
  const shape = shapeInLine(face, Math.min(10 + (inside.width % 2), room));
  for (let index = 0; index < face.count; index++) {
    canvas.centred(inside, y + index * pitch, shape, { ...style, bold: true });
  }
}
