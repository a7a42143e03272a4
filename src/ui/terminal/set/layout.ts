import { clamp } from '../../../core/numbers.ts';
import { completersOf } from '../../../games/set/messages.ts';
import type { SetView } from '../../../games/set/types.ts';
import { type Variant, variantOf } from '../../../games/set/variants/variants.ts';
import { centredIn, type Rect } from '../draw/canvas.ts';
import type { Extent } from '../ui.ts';
import { cardWidthFor, NARROWEST_CARD, pictureWidthFor, SMALLEST_CARD } from './card.ts';

export const ROWS = 3;
const TALLEST_CARD = 13;
/** What the counters and the keys need. */
const NARROWEST_SCREEN = 66;
/** Between the table and the cards beside it. */
const SIDE_GAP = 2;

/** The rows that a screen keeps for itself, over and under the cards. */
export interface Margins {
  above: number;
  under: number;
}

export interface TableLayout {
  /** The space that the cards take with their margins. */
  whole: Rect;
  firstRowUnder: number;
  placeAt(place: number): Rect;
  /** The top card's place in the first column that the deal leaves free, if there is room for one. */
  spare?: Rect;
  /** The space beside the table, for a chain and for completing cards. */
  side: Rect;
  card: Extent;
}

const columnsFor = (cards: number) => Math.ceil(cards / ROWS);

/** Room is kept from the start, so that the first find moves no card. */
function sideOf(variant: Variant): { columns: number; gap: number } {
  const { chain, group, deck } = variant;
  const completers = completersOf(variant, deck.slice(0, group.size));
  const columns = chain ? columnsFor(group.size) : Math.min(1, completers.length);
  return { columns, gap: columns > 0 ? SIDE_GAP : 0 };
}

export function roomFor(view: SetView | undefined, { above, under }: Margins): Extent {
  const side = sideOf(variantOf(view ?? {}));
  const columns = columnsFor(view?.table.length ?? 0) + side.columns;
  return {
    width: Math.max(NARROWEST_SCREEN, columns * NARROWEST_CARD + side.gap),
    height: ROWS * SMALLEST_CARD.height + above + under,
  };
}

/**
 * A column is kept free, so that +3 moves no card, unless it would cost the cards their pictures.
 * A puzzle always needs it, for its list.
 */
function usualColumns(variant: Variant, columnsWithPictures: number): number {
  const dealt = columnsFor(variant.table);
  return variant.puzzle || dealt < columnsWithPictures ? dealt + 1 : dealt;
}

/**
 * The largest cards that fit. A card keeps its row and its column, however many more are dealt.
 * Text never covers a card: where its rows run off the screen, all is pushed up, over the top margin.
 */
export function layOutTable(
  screen: Rect,
  view: SetView,
  { above, under }: Margins,
  textRows = 0,
): TableLayout {
  const variant = variantOf(view);
  const side = sideOf(variant);
  const room = screen.width - side.gap;
  const withPictures = Math.floor(room / pictureWidthFor(variant.deck[0])) - side.columns;
  const columns = Math.max(usualColumns(variant, withPictures), columnsFor(view.table.length));

  const height = Math.min(TALLEST_CARD, Math.floor((screen.height - above - under) / ROWS));
  const width = Math.min(cardWidthFor(height), Math.floor(room / (columns + side.columns)));
  const cardsWidth = width * (columns + side.columns) + side.gap;
  const centred = centredIn(
    screen,
    Math.max(NARROWEST_SCREEN - 1, cardsWidth),
    height * ROWS + above + under,
  );
  const overflow = centred.y + above + height * ROWS + textRows - screen.height;
  const whole = { ...centred, y: centred.y - clamp(overflow, 0, centred.y + above) };
  const left = centredIn(whole, cardsWidth, 1).x;
  const top = whole.y + above;
  const placeAt = (place: number): Rect => {
    const x = left + Math.floor(place / ROWS) * width;
    return { x, y: top + (place % ROWS) * height, width, height };
  };
  const dealt = columnsFor(variant.table);
  const isFree = columns > dealt && view.table.length <= dealt * ROWS;
  return {
    whole,
    firstRowUnder: top + height * ROWS,
    placeAt,
    spare: isFree ? placeAt(dealt * ROWS) : undefined,
    side: {
      x: left + columns * width + side.gap,
      y: top,
      width: side.columns * width,
      height: height * ROWS,
    },
    card: { width, height },
  };
}
