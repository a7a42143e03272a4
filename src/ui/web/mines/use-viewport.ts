import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp, range } from '../../../core/numbers.ts';
import type { Cell, Size } from '../../../games/mines/grid.ts';
import { cellAt, columnOf, rowOf } from '../../../games/mines/grid.ts';
import { OFF_BOARD } from '../../../games/mines/mouse.ts';
import { useFocusOnShow, useSize } from '../hooks.ts';

/** Cell sizes in pixels. A board that would need smaller than `legible` scrolls at `scrolling`. */
const CELL = { smallest: 18, legible: 20, scrolling: 32, largestFit: 56, largest: 80 };
const MARGIN = 6;
/** Cells are drawn in blocks of this many, so that scrolling seldom changes which are. */
const BLOCK = 4;

/** The part of a board that is in view: how far it is zoomed and scrolled, and what lies where. */
export function useViewport(size: Size, cursor: Cell, following: boolean) {
  const scroller = useRef<HTMLDivElement>(null);
  const grid = useFocusOnShow<HTMLDivElement>();
  const room = useSize(scroller);
  const [zoomed, setZoomed] = useState<number>();
  const [scrolled, setScrolled] = useState({ left: 0, top: 0 });
  const anchor = useRef<{ x: number; y: number; column: number; row: number }>(null);
  const cell = Math.round(zoomed ?? fittedCell(size, room));

  const placeAt = (x: number, y: number) => {
    const { left = 0, top = 0 } = grid.current?.getBoundingClientRect() ?? {};
    return { column: (x - left) / cell, row: (y - top) / cell };
  };
  const cellUnder = (x: number, y: number): Cell => {
    const box = scroller.current?.getBoundingClientRect();
    if (!box || x < box.left || x >= box.right || y < box.top || y >= box.bottom) return OFF_BOARD;
    const { column, row } = placeAt(x, y);
    return cellAt(size, Math.floor(column), Math.floor(row)) ?? OFF_BOARD;
  };
  const noteScroll = () =>
    setScrolled({ left: scroller.current?.scrollLeft ?? 0, top: scroller.current?.scrollTop ?? 0 });

  const zoom = (factor: number, x: number, y: number) => {
    anchor.current = { x, y, ...placeAt(x, y) };
    setZoomed((before) => clamp((before ?? cell) * factor, CELL.smallest, CELL.largest));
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

  const reveal = (across: number, down: number) => {
    const view = scroller.current;
    const x = MARGIN + (columnOf(size, cursor) + 0.5) * cell;
    const y = MARGIN + (rowOf(size, cursor) + 0.5) * cell;
    view?.scrollTo(
      clamp(view.scrollLeft, x + across - room.width, x - across),
      clamp(view.scrollTop, y + down - room.height, y - down),
    );
    noteScroll();
  };
  useLayoutEffect(() => reveal(room.width / 2, room.height / 2), [room.width, room.height]);
  useLayoutEffect(() => {
    if (following) reveal(cell * 2, cell * 2);
  }, [cursor, following]);

  const columns = inView(scrolled.left, room.width, cell, size.width);
  const rows = inView(scrolled.top, room.height, cell, size.height);
  return { scroller, grid, cell, columns, rows, cellUnder, noteScroll, zoom };
}

function fittedCell(size: Size, room: Size): number {
  const fit = Math.floor(
    Math.min((room.width - MARGIN * 2) / size.width, (room.height - MARGIN * 2) / size.height),
  );
  return fit < CELL.legible ? CELL.scrolling : Math.min(fit, CELL.largestFit);
}

function inView(scrolled: number, room: number, cell: number, count: number): number[] {
  const first = clamp(Math.floor((scrolled - MARGIN) / cell / BLOCK) * BLOCK, 0, count - 1);
  const end = Math.min(count, Math.ceil((scrolled + room) / cell / BLOCK) * BLOCK);
  return range(end - first).map((index) => first + index);
}
