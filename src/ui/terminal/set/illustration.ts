import { range } from '../../../core/numbers.ts';
import {
  type Example,
  type ExampleRow,
  examplesOf,
  ruleExamples,
} from '../../../games/set/examples.ts';
import { type SetVariant, variantOf } from '../../../games/set/variants/variants.ts';
import { paletteOf } from '../../shared/set/controls.ts';
import { Canvas, centredIn, type Rect } from '../draw/canvas.ts';
import { wrap } from '../draw/widgets.ts';
import type { Ui } from '../ui.ts';
import { drawCardRow, SMALLEST_CARD } from './card.ts';

const COLUMN = 36;
const GAP = 4;
const ARROW = ' → ';

const variantNamed = (id?: string) => variantOf({ variant: id as SetVariant | undefined });

export function drawTitle(canvas: Canvas, ui: Ui, space: Rect, variant?: string): number {
  const [{ cards }] = examplesOf(variantNamed(variant), paletteOf(ui.player));
  return drawCardRow(canvas, ui, space, cards);
}

/** The rule's examples and, unless it is brief, a near miss. Small ones stand side by side. */
export function illustration(
  ui: Ui,
  width: number,
  { variant: id, isBrief }: { variant?: string; isBrief: boolean },
): Canvas {
  const [variant, palette] = [variantNamed(id), paletteOf(ui.player)];
  const [, miss] = examplesOf(variant, palette);
  const examples = [...ruleExamples(variant, palette), ...(isBrief ? [] : [miss])];
  const isSmall = variant.group.size * SMALLEST_CARD.width <= COLUMN && examples.length > 1;
  const room = isSmall ? COLUMN : width;
  return arranged(
    ui,
    examples.map((example) => examplePicture(ui, example, room)),
    width,
  );
}

function examplePicture(ui: Ui, { rows, caption }: Example, width: number): Canvas {
  const pictures = rows.flatMap((row) => splitToFit(row, width)).map((row) => rowPicture(ui, row));
  const cards = arranged(ui, pictures, width);
  const lines = wrap(caption, width);
  const canvas = blank(ui, width, cards.height + lines.length);
  canvas.paste(cards, 0, 0);
  lines.forEach((line, row) => {
    canvas.centred(canvas, cards.height + row, line, { fg: ui.look.colours.muted });
  });
  return canvas;
}

function splitToFit(row: ExampleRow, width: number): ExampleRow[] {
  if (row.cards.length * SMALLEST_CARD.width <= width) return [row];
  return inLines(row.cards, Math.ceil(row.cards.length / 2)).map((cards) => ({ cards }));
}

function rowPicture(ui: Ui, { cards, completer }: ExampleRow): Canvas {
  const { width, height } = SMALLEST_CARD;
  const end = cards.length * width;
  const canvas = blank(ui, completer === undefined ? end : end + ARROW.length + width, height);
  drawCardRow(canvas, ui, { x: 0, y: 0, width: end, height }, cards);
  if (completer !== undefined) {
    canvas.text(end, Math.floor(height / 2), ARROW, { bold: true });
    drawCardRow(canvas, ui, { x: end + ARROW.length, y: 0, width, height }, [completer]);
  }
  return canvas;
}

/** Pictures of one width, centred, with as many side by side as fit. */
function arranged(ui: Ui, pictures: Canvas[], width: number): Canvas {
  const pitch = pictures[0].width + GAP;
  const lines = inLines(pictures, Math.max(1, Math.floor((width + GAP) / pitch)));
  const heights = lines.map((line) => Math.max(...line.map(({ height }) => height)));
  const canvas = blank(
    ui,
    width,
    heights.reduce((sum, height) => sum + height),
  );
  let y = 0;
  lines.forEach((line, index) => {
    const { x } = centredIn(canvas, line.length * pitch - GAP, 1);
    for (const [column, picture] of line.entries()) canvas.paste(picture, x + column * pitch, y);
    y += heights[index];
  });
  return canvas;
}

function inLines<T>(items: readonly T[], perLine: number): T[][] {
  return range(Math.ceil(items.length / perLine)).map((line) =>
    items.slice(line * perLine, (line + 1) * perLine),
  );
}

function blank({ look: { colours } }: Ui, width: number, height: number): Canvas {
  return new Canvas(width, height, colours.text, colours.page);
}
