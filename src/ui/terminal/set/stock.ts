import type { Face } from '../../../games/set/cards.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { mix, type Rgb } from '../draw/colour.ts';
import type { Look } from '../draw/look.ts';
import { drawPixels } from '../draw/pixels.ts';
import { drawFrame, FRAMES } from '../draw/widgets.ts';

/** A card with no shapes on it. */
interface Stock {
  paper: Rgb;
  /** The colour that marks the card out. */
  frame?: Rgb;
  border?: Face['border'];
}

const BORDER_LINES = { plain: FRAMES.round, framed: '┏┓┛┗━┃', dotted: '••••••' };
const ASCII_BORDER_LINES = { plain: FRAMES.round, framed: '++++=H', dotted: 'oooooo' };

export function insideOf({ x, y, width, height }: Rect): Rect {
  return { x: x + 1, y: y + 1, width: width - 2, height: height - 2 };
}

export function drawStock(canvas: Canvas, look: Look, rect: Rect, stock: Stock): void {
  canvas.fill(insideOf(rect), { bg: stock.paper });
  if (look.solid) drawEdge(canvas, rect, stock);
  else drawOutline(canvas, look, rect, stock);
}

function drawOutline(canvas: Canvas, look: Look, rect: Rect, { frame, border }: Stock): void {
  const style = { fg: frame ?? look.colours.muted, bold: frame !== undefined };
  if (!border) {
    drawFrame(canvas, rect, frame ? FRAMES.double : FRAMES.round, style);
    return;
  }
  // The line is a feature here, so a card is marked out by lighting the line and not by changing it.
  const lines = (look.ascii ? ASCII_BORDER_LINES : BORDER_LINES)[border];
  drawFrame(canvas, rect, lines, frame ? { ...look.focus, bg: frame } : style);
}

/**
 * The inner half of the edge is paper, which a border prints grey. The outer half is the gap
 * between cards, which a frame fills.
 */
function drawEdge(canvas: Canvas, rect: Rect, { paper, frame, border }: Stock): void {
  const [width, height] = [rect.width * 2, rect.height * 2];
  const inEdge = (x: number, y: number) => x < 2 || y < 2 || x >= width - 2 || y >= height - 2;
  const onPaper = (x: number, y: number) => x > 0 && y > 0 && x < width - 1 && y < height - 1;
  const isLit = (x: number, y: number) => inEdge(x, y) && onPaper(x, y);
  drawPixels(canvas, rect, isLit, () => ({ fg: paper, bg: frame }));
  if (!border || border === 'plain') return;

  const isDot = (x: number, y: number) => (Math.floor(x / 2) + Math.floor(y / 2)) % 2 === 0;
  const isPrinted = (x: number, y: number) => isLit(x, y) && (border === 'framed' || isDot(x, y));
  drawPixels(canvas, rect, isPrinted, () => ({ fg: mix(paper, 0x000000, 0.55), bg: frame }));
}
