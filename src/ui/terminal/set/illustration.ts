import { examplesOf } from '../../../games/set/examples.ts';
import { variantOf } from '../../../games/set/variants/variants.ts';
import { paletteOf } from '../../shared/set/controls.ts';
import { Canvas } from '../draw/canvas.ts';
import { wrap } from '../draw/widgets.ts';
import type { Ui } from '../ui.ts';
import { drawCardRow, SMALLEST_CARD } from './card.ts';

const WIDTH = 36;
const GAP = 4;

/** A set and three cards that are none: side by side where they fit, or else one over the other. */
export function illustration(ui: Ui, width: number): Canvas {
  const { text, page, muted } = ui.look.colours;
  const shown = examplesOf(variantOf({}), paletteOf(ui.player)).slice(0, 2);
  const captions = shown.map(({ caption }) => wrap(caption, WIDTH));
  const height = SMALLEST_CARD.height + Math.max(...captions.map((lines) => lines.length));
  const isWide = width >= WIDTH * 2 + GAP;
  const canvas = new Canvas(width, isWide ? height : height * 2 + 1, text, page);
  shown.forEach(({ cards }, index) => {
    const corner = isWide ? { x: index * (WIDTH + GAP), y: 0 } : { x: 0, y: index * (height + 1) };
    const space = { ...corner, width: WIDTH, height: SMALLEST_CARD.height };
    const under = space.y + drawCardRow(canvas, ui, space, cards);
    captions[index].forEach((line, row) => {
      canvas.centred(space, under + row, line, { fg: muted });
    });
  });
  return canvas;
}
