import type { SetView } from '../../../games/set/types.ts';
import { centredIn, type Rect } from '../draw/canvas.ts';
import type { Extent } from '../ui.ts';
import { cardWidthFor, SMALLEST_CARD } from './card.ts';

export const ROWS = 3;
/** Room is kept for a fifth column, so that +3 moves no card. */
const USUAL_COLUMNS = 5;
const TALLEST_CARD = 13;

/** The rows that a screen keeps for itself, over and under the cards. */
export interface Margins {
  above: number;
  under: number;
}

const columnsFor = (view: SetView | undefined) =>
  Math.max(USUAL_COLUMNS, Math.ceil((view?.table.length ?? 0) / ROWS));

export function roomFor(view: SetView | undefined, { above, under }: Margins): Extent {
  const width = Math.max(66, columnsFor(view) * SMALLEST_CARD.width);
  return { width, height: ROWS * SMALLEST_CARD.height + above + under };
}

/** The largest cards that fit: the space that they take with their margins, and each one's place. */
export function layOutTable(screen: Rect, view: SetView, { above, under }: Margins) {
  const columns = columnsFor(view);
  const height = Math.min(TALLEST_CARD, Math.floor((screen.height - above - under) / ROWS));
  const width = Math.min(cardWidthFor(height), Math.floor(screen.width / columns));
  const whole = centredIn(screen, width * columns, height * ROWS + above + under);
  return {
    whole,
    firstRowUnder: whole.y + above + height * ROWS,
    placeAt(place: number): Rect {
      const x = whole.x + Math.floor(place / ROWS) * width;
      return { x, y: whole.y + above + (place % ROWS) * height, width, height };
    },
  };
}
