import { type Card, faceOf } from '../../../games/set/cards.ts';
import { inkMark } from '../../../games/set/palettes.ts';
import type { Taken } from '../../../session/room-round.ts';
import { paletteOf } from '../../shared/set/controls.ts';
import { drawBadge } from '../draw/badge.ts';
import { type Canvas, centredIn } from '../draw/canvas.ts';
import { fitted, widthOf } from '../draw/text-width.ts';
import type { Ui } from '../ui.ts';
import { shapeInLine } from './shapes.ts';

const SHAPE_WIDTH = 6;
const LONGEST_NAME = 16;
const EDGES = { plain: ' ', framed: '│', dotted: ':' };

/** Cards in one row, each as its count and its shape, so that none is taken for one on the table. */
export function drawFind(
  canvas: Canvas,
  ui: Ui,
  x: number,
  y: number,
  cards: readonly Card[],
): void {
  const { look, player } = ui;
  const hasMarks = player.settings.colourMarks || look.depth === 'none';
  let column = x;
  for (const face of cards.map(faceOf)) {
    const ink = paletteOf(player)[face.colour];
    const edge = face.border ? EDGES[face.border] : '';
    const count = `${face.count}${hasMarks ? inkMark(ink) : '×'}`;
    const text = `${edge}${count}${shapeInLine(face, SHAPE_WIDTH)}${edge}`;
    column = canvas.text(column, y, text, { fg: ink.rgb, bg: look.colours.paper, bold: true }) + 1;
  }
}

/** The cards that have just left a shared table, and who took them. Gives the rows used. */
export function drawTaken(canvas: Canvas, ui: Ui, y: number, taken: Taken | undefined): number {
  if (!taken) return 0;
  const name = ` ${fitted(taken.by.name, LONGEST_NAME)} `;
  const { x } = centredIn(canvas, widthOf(name) + taken.cards.length * (SHAPE_WIDTH + 4), 1);
  const afterBadge = drawBadge(canvas, ui.look, x, y, taken.by);
  drawFind(canvas, ui, canvas.text(afterBadge, y, name, { bold: true }), y, taken.cards);
  return 1;
}
