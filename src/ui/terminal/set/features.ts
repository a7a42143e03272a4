import { FEATURES } from '../../../games/set/cards.ts';
import type { FeatureTable } from '../../../games/set/feature-table.ts';
import { type FeatureLine, featureLines, joined } from '../../shared/set/feature-lines.ts';
import { type Canvas, centredIn, type Rect, type Style } from '../draw/canvas.ts';
import type { Look } from '../draw/look.ts';
import { below, drawParagraph, wrap } from '../draw/widgets.ts';

const CAPTION = { narrowest: 12, widest: 40 };
const GAP = 3;

const widthOf = (table: FeatureTable) =>
  Math.max(...featureLines(table).map((line) => joined(line).length));

function interestOf({ isFlaw, finding }: FeatureLine): number {
  if (isFlaw) return 2;
  return finding === 'same' ? 0 : 1;
}

/** Centred in a space. Where that is too low, the rows that say least are the first to go. */
export function drawFeatures(canvas: Canvas, look: Look, space: Rect, table: FeatureTable): void {
  const { muted, bad } = look.colours;
  const lines = featureLines(table);
  const kept = lines.toSorted((a, b) => interestOf(b) - interestOf(a)).slice(0, space.height);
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
  // The card that is sought matters more than the findings, so they give way to a long caption.
  const tables = table.isLastSought ? [table, withoutFindings(table)] : [table];
  const beside = tables.find((each) => fitsBeside(space, each));
  if (beside) return drawBeside(canvas, look, space, beside, style);

  const { caption, rows } = table;
  if (Math.max(caption.length, widthOf(table)) > space.width || rows.length >= space.height)
    return 0;
  canvas.centred(space, space.y, caption, style);
  drawFeatures(canvas, look, below(space, 1), table);
  return rows.length + 1;
}

function withoutFindings(table: FeatureTable): FeatureTable {
  return { ...table, rows: table.rows.map((row) => ({ ...row, finding: '' })) };
}

function captionRoom({ width }: Rect, table: FeatureTable): number {
  return Math.min(CAPTION.widest, width - widthOf(table) - GAP);
}

/** A fifth feature has no row of its own at 80×24, but the caption speaks of all five. */
function fitsBeside(space: Rect, table: FeatureTable): boolean {
  const room = captionRoom(space, table);
  const rows = Math.min(table.rows.length, FEATURES.length);
  const height = Math.max(wrap(table.caption, room).length, rows);
  return room >= CAPTION.narrowest && height <= space.height;
}

function drawBeside(
  canvas: Canvas,
  look: Look,
  space: Rect,
  table: FeatureTable,
  style: Style,
): number {
  const width = widthOf(table);
  const room = captionRoom(space, table);
  const captionWidth = Math.max(...wrap(table.caption, room).map(({ length }) => length));
  const { x } = centredIn(space, captionWidth + GAP + width, 1);
  const captionRows = drawParagraph(canvas, { ...space, x, width: room }, table.caption, style);
  drawFeatures(canvas, look, { ...space, x: x + captionWidth + GAP, width }, table);
  return Math.max(captionRows, Math.min(table.rows.length, space.height));
}
