import { type Card, faceOf } from '../../../games/set/cards.ts';
import { inkMark } from '../../../games/set/palettes.ts';
import { paletteOf } from '../../shared/set/controls.ts';
import type { Canvas } from '../draw/canvas.ts';
import type { Ui } from '../ui.ts';
import { shapeInLine } from './shapes.ts';

const SHAPE_WIDTH = 6;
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
