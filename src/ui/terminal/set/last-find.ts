import type { Card } from '../../../games/set/cards.ts';
import { completersOf } from '../../../games/set/messages.ts';
import type { SetView } from '../../../games/set/types.ts';
import { variantOf } from '../../../games/set/variants/variants.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { fitted } from '../draw/text-width.ts';
import { below } from '../draw/widgets.ts';
import type { Ui } from '../ui.ts';
import { type CardTrim, drawCard, SMALLEST_CARD } from './card.ts';
import { ROWS, type TableLayout } from './layout.ts';

/**
 * Beside the table: the last find of a chain, and the cards that complete the last find's pairs.
 * Gives the place of each card of the chain.
 */
export function drawLastFind(
  canvas: Canvas,
  ui: Ui,
  { side, card: size }: TableLayout,
  view: SetView,
  trimOf: (card: Card, index: number) => CardTrim,
): Rect[] {
  if (side.width === 0) return [];
  const variant = variantOf(view);
  const { muted, faint } = ui.look.colours;
  const last = view.found.at(-1);
  const completers = last ? completersOf(variant, last.cards) : [];
  const lists = [
    ...(variant.chain ? [{ heading: `Last ${variant.group.name}`, cards: view.chain ?? [] }] : []),
    ...(variant.group.pairs ? [{ heading: 'Completed by', cards: completers }] : []),
  ];
  const columns = side.width / size.width;
  const rowsOf = (cards: readonly Card[]) => Math.ceil(cards.length / columns);
  const rows = lists.reduce((total, { cards }) => total + rowsOf(cards), 0);
  // Where the headings have no rows to spare, each lies on the top edge of its first card.
  const headingRows = side.height - lists.length >= rows * SMALLEST_CARD.height ? 1 : 0;
  const isFull = rows === ROWS && headingRows > 0;
  const height = isFull ? size.height - 1 : size.height;

  canvas.fill({ ...side, x: side.x - 1, width: 1 }, { fg: faint }, '│');
  let space = side;
  const places = lists.map(({ heading, cards }) => {
    const { x, y } = space;
    const rects = cards.map((_, index) => ({
      x: x + (index % columns) * size.width,
      y: y + headingRows + Math.floor(index / columns) * height,
      width: size.width,
      height,
    }));
    cards.forEach((card, index) => {
      drawCard(canvas, ui, rects[index], card, cards === view.chain ? trimOf(card, index) : {});
    });
    // There it leaves room for the mark of the card's colour.
    const indent = headingRows > 0 ? 1 : 4;
    canvas.text(x + indent, y, fitted(heading, canvas.width - x - indent), { fg: muted });
    if (cards.length === 0) canvas.text(x + 1, y + 1, 'none yet', { fg: faint });
    space = below(space, cards.length > 0 ? headingRows + rowsOf(cards) * height : 3);
    return rects;
  });
  return variant.chain ? places[0] : [];
}
