import type { FeatureTable } from '../../../games/set/feature-table.ts';
import { featureLines, joined } from '../../shared/set/feature-lines.ts';
import { type Canvas, centredIn, type Rect, type Style } from '../draw/canvas.ts';
import type { Look } from '../draw/look.ts';
import { below, drawParagraph, wrap } from '../draw/widgets.ts';

const CAPTION = { narrowest: 12, widest: 34 };
const GAP = 3;

const widthOf = (table: FeatureTable) =>
  Math.max(...featureLines(table).map((line) => joined(line).length));

/** Centred in a space. Where that is too low, rows with no flaw are the first to go. */
export function drawFeatures(canvas: Canvas, look: Look, space: Rect, table: FeatureTable): void {
  const { muted, bad } = look.colours;
  const lines = featureLines(table);
  const kept = lines.toSorted((a, b) => Number(b.isFlaw) - Number(a.isFlaw)).slice(0, space.height);
  const { x } = centredIn(space, widthOf(table), 1);
  lines
    .filter((line) => kept.includes(line))
    .forEach(({ feature, known, sought, finding, isFlaw }, row) => {
      const flaw = isFlaw ? { fg: bad, bold: true } : undefined;
      const y = space.y + row;
      let column = canvas.text(x, y, feature, flaw ?? { fg: muted });
      column = canvas.text(column, y, known, flaw);
      column = canvas.text(column, y, sought, { bold: true });
      canvas.text(column, y, finding, flaw ?? { fg: muted });
    });
}

/** Draws the table with its caption beside it, or else over it. Gives the rows used, or 0 with no room. */
export function drawCaptioned(
  canvas: Canvas,
  look: Look,
  space: Rect,
  table: FeatureTable,
  style: Style,
): number {
  const { caption, rows } = table;
  const width = widthOf(table);
  const room = Math.min(CAPTION.widest, space.width - width - GAP);
  const lines = wrap(caption, room);
  const height = Math.max(lines.length, rows.length);
  if (room >= CAPTION.narrowest && height <= space.height) {
    const captionWidth = Math.max(...lines.map(({ length }) => length));
    const { x } = centredIn(space, captionWidth + GAP + width, 1);
    drawParagraph(canvas, { ...space, x, width: room }, caption, style);
    drawFeatures(canvas, look, { ...space, x: x + captionWidth + GAP, width }, table);
    return height;
  }
  if (Math.max(caption.length, width) > space.width || rows.length >= space.height) return 0;
  canvas.centred(space, space.y, caption, style);
  drawFeatures(canvas, look, below(space, 1), table);
  return rows.length + 1;
}
