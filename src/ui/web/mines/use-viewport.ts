import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp, range } from '../../../core/numbers.ts';
import type { Size } from '../../../games/mines/grid.ts';
import { useFocusOnShow, useRedraw, useSize } from '../hooks.ts';
import { settings } from '../state.ts';
import { cellSizes, LETTERED_CELL, MARGIN } from './fit.ts';
import { keep, kept } from './kept.ts';

/** Cells are drawn in blocks of this many, so that scrolling seldom changes which are. */
const BLOCK = 4;

/** A point on the board as it is drawn, counted in cells. */
export interface Place {
  column: number;
  row: number;
}

interface Wishes {
  use: string;
  /** Whether to keep the cursor in view. */
  following: boolean;
  /** Two corners to bring into view, once for each thing that cites them. */
  cited?: { corners: Place[]; by: object; magnifies: boolean };
}

/** The sizes of cell that a hint allows, and what they were last worked out for. */
interface Citing {
  least: number;
  most: number;
  by?: object;
  room?: Size;
}

export type Viewport = ReturnType<typeof useViewport>;

/**
 * The part of a board that is in view: how far it is zoomed and scrolled, and what lies where.
 * Both are kept for each size of board, and apart for each `use`.
 */
export function useViewport(size: Size, cursor: Place, { use, following, cited }: Wishes) {
  const scroller = useRef<HTMLDivElement>(null);
  const grid = useFocusOnShow<HTMLDivElement>();
  const room = useSize(scroller);
  const redraw = useRedraw();
  const [scrolled, setScrolled] = useState({ left: 0, top: 0 });
  const anchor = useRef<Place & { x: number; y: number }>(null);
  const chosen = settings.value['mines.cellSize'];
  const fixed = use === 'play' && chosen !== 'fit' ? Number(chosen) : undefined;
  // A zoom that was kept at one size of cell must not hide the choice of another.
  const name = `${use}${fixed ?? ''}.${size.width}x${size.height}`;
  const { usual, smallest, largest } = cellSizes(size, room, fixed);
  // A hint may zoom to show its cells. That lasts until the next pinch, and is not kept.
  const citing = useRef<Citing>({ least: 0, most: Infinity }).current;
  const isNew = cited?.by !== citing.by || room !== citing.room;
  const isNewlyCited = cited && room.width > 0 && isNew;
  if (!cited?.magnifies) citing.least = 0;
  if (isNewlyCited) {
    const { width, height } = extentOf(cited.corners);
    const fitting = Math.min(room.width / (width + 1), room.height / (height + 1));
    citing.most = Math.min(citing.most, Math.floor(fitting));
    citing.least = cited.magnifies ? Math.min(LETTERED_CELL, citing.most) : 0;
  }
  const zoomed = () =>
    clamp(clamp(kept(`${name}.zoom`) ?? usual, citing.least, citing.most), smallest, largest);
  const cell = Math.round(zoomed());

  const placeAt = (x: number, y: number): Place => {
    const { left = 0, top = 0 } = grid.current?.getBoundingClientRect() ?? {};
    return { column: (x - left) / cell, row: (y - top) / cell };
  };
  const placeInView = (x: number, y: number): Place | undefined => {
    const box = scroller.current?.getBoundingClientRect();
    const isInside = box && x >= box.left && x < box.right && y >= box.top && y < box.bottom;
    return isInside ? placeAt(x, y) : undefined;
  };
  const noteScroll = () => {
    if (!scroller.current) return;
    const { scrollLeft: left, scrollTop: top } = scroller.current;
    setScrolled({ left, top });
    keep(`${name}.column`, (left + room.width / 2 - MARGIN) / cell);
    keep(`${name}.row`, (top + room.height / 2 - MARGIN) / cell);
  };

  const zoom = (factor: number, x: number, y: number) => {
    anchor.current = { x, y, ...placeAt(x, y) };
    const next = clamp(zoomed() * factor, smallest, largest);
    Object.assign(citing, { least: 0, most: Infinity });
    keep(`${name}.zoom`, next === usual ? undefined : next);
    redraw();
  };
  /** Zooms about the middle of the view, as near to a size of cell as the board allows. */
  const zoomTo = (wanted: number) => {
    const { left = 0, top = 0 } = scroller.current?.getBoundingClientRect() ?? {};
    zoom(wanted / zoomed(), left + room.width / 2, top + room.height / 2);
  };
  // Zooming keeps the place between the fingers where it is.
  useLayoutEffect(() => {
    if (!anchor.current) return;
    const { x, y, column, row } = anchor.current;
    const now = placeAt(x, y);
    scroller.current?.scrollBy((column - now.column) * cell, (row - now.row) * cell);
    anchor.current = null;
    noteScroll();
  }, [cell]);

  /** Scrolls as little as leaves so many pixels on each side of a place. */
  const reveal = ({ column, row }: Place, across: number, down: number) => {
    const view = scroller.current;
    if (!view || room.width === 0) return;
    const [x, y] = [MARGIN + column * cell, MARGIN + row * cell];
    view.scrollTo(
      clamp(view.scrollLeft, x + across - room.width, x - across),
      clamp(view.scrollTop, y + down - room.height, y - down),
    );
    noteScroll();
  };
  const middle = { column: cursor.column + 0.5, row: cursor.row + 0.5 };
  useLayoutEffect(() => {
    const column = kept(`${name}.column`) ?? middle.column;
    const row = kept(`${name}.row`) ?? middle.row;
    reveal({ column, row }, room.width / 2, room.height / 2);
  }, [room.width, room.height, name]);
  useLayoutEffect(() => {
    if (following) reveal(middle, cell * 2, cell * 2);
  }, [cursor.column, cursor.row, following, room.width, room.height]);
  useLayoutEffect(() => {
    Object.assign(citing, { by: cited?.by, room });
    if (!isNewlyCited) return;
    const { width, height, centre } = extentOf(cited.corners);
    const around = (count: number, most: number) => Math.min(((count + 2) * cell) / 2, most / 2);
    reveal(centre, around(width, room.width), around(height, room.height));
  });

  const across = span(scrolled.left, room.width, cell, size.width);
  const down = span(scrolled.top, room.height, cell, size.height);
  return { scroller, grid, cell, across, down, placeInView, noteScroll, zoom, zoomTo };
}

function extentOf([first, last]: Place[]) {
  const [width, height] = [last.column - first.column + 1, last.row - first.row + 1];
  return {
    width,
    height,
    centre: { column: first.column + width / 2, row: first.row + height / 2 },
  };
}

/** How the board lies in the view, in one direction. */
function span(scrolled: number, room: number, cell: number, count: number) {
  const first = clamp(Math.floor((scrolled - MARGIN) / cell / BLOCK) * BLOCK, 0, count - 1);
  const end = Math.min(count, Math.ceil((scrolled + room) / cell / BLOCK) * BLOCK);
  const start = Math.max(MARGIN, (room - count * cell) / 2) - scrolled;
  return {
    drawn: range(Math.max(0, end - first)).map((index) => first + index),
    /** Where the board begins, in pixels from the view's edge. */
    start,
    isCutBefore: start < -1,
    isCutAfter: room > 0 && start + count * cell > room + 1,
  };
}
