import { leastBy } from '../../../core/numbers.ts';

/** In pixels, as are the widths below, which include the gap around a card. */
export interface Size {
  width: number;
  height: number;
}

const CARD_RATIO = 1.5;
const WIDEST_CARD = 270;
const WIDEST_IN_TRAY = 170;
/** The narrowest card that is 44 pixels tall, for a finger. */
export const EASY_TO_PICK = 74;
export const EASY_TO_READ = 50;

/** Lines of three match the rows of keys, so longer ones are a last resort. */
const ABREAST = [3, 4, 5, 6, 7, 8];

/** What the tray's heading and edges take, in set.css. */
const TRAY_EDGES = { width: 16, height: 24 };

export interface Grid {
  /** Whether the lines are columns, and not rows. */
  wide: boolean;
  abreast: number;
  lines: number;
  columns: number;
  rows: number;
  cardWidth: number;
}

function gridOf(room: Size, places: number, wide: boolean, abreast: number): Grid {
  const lines = Math.ceil(places / abreast);
  const [columns, rows] = wide ? [lines, abreast] : [abreast, lines];
  return { wide, abreast, lines, columns, rows, cardWidth: fitCard(room, columns, rows) };
}

/** The widest card that leaves room for so many. */
export function fitCard(room: Size, columns: number, rows: number): number {
  const fitting = Math.min(room.width / columns, (room.height / rows) * CARD_RATIO, WIDEST_CARD);
  return Math.max(0, Math.floor(fitting));
}

/** Whether the cards are larger in columns than in rows. */
export function liesWide(room: Size, places: number): boolean {
  const widthIf = (wide: boolean) => gridOf(room, places, wide, ABREAST[0]).cardWidth;
  return widthIf(true) >= widthIf(false);
}

/** The shortest lines that leave the cards wide enough, or else those that leave them widest. */
export function fitGrid(room: Size, places: number, wide: boolean, wideEnough: number): Grid {
  const grids = ABREAST.map((abreast) => gridOf(room, places, wide, abreast));
  return (
    grids.find(({ cardWidth }) => cardWidth >= wideEnough) ??
    leastBy(grids, ({ cardWidth }) => -cardWidth)
  );
}

export function positionIn({ wide, abreast }: Grid, place: number): [x: number, y: number] {
  const [line, across] = [Math.floor(place / abreast), place % abreast];
  return wide ? [line, across] : [across, line];
}

/** The tray's size goes by the room alone, so that dealing never changes it. */
export function fitTray(room: Size, cards: number): { cardWidth: number; height: number } {
  if (cards === 0) return { cardWidth: 0, height: 0 };
  const across = (room.width - TRAY_EDGES.width) / Math.max(cards, 4);
  const cardWidth = Math.floor(Math.min(across, room.height * 0.28, WIDEST_IN_TRAY));
  return { cardWidth, height: cardWidth / CARD_RATIO + TRAY_EDGES.height };
}

/** How much more room a grid needs for its cards to be read. */
export function shortfall(room: Size, { columns, rows }: Grid): Size {
  return {
    width: Math.max(0, columns * EASY_TO_READ - room.width),
    height: Math.max(0, (rows * EASY_TO_READ) / CARD_RATIO - room.height),
  };
}
