import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp, range } from '../../../core/numbers.ts';
import { type Cell, cellAt, columnOf, rowOf, type Size } from '../../../games/mines/grid.ts';
import { type Button, OFF_BOARD } from '../../../games/mines/mouse.ts';
import { useFocusOnShow, useSize, useWindowEvent } from '../hooks.ts';
import { BoardRow, type CellLook, cellId } from './board-row.tsx';
import { type TouchHandlers, useTouch } from './use-touch.ts';

/** Cell sizes in pixels. A board that would need smaller than `legible` scrolls at `scrolling`. */
const CELL = { smallest: 18, legible: 20, scrolling: 32, largestFit: 56, largest: 80 };
const MARGIN = 6;
/** Cells are drawn in blocks of this many, so that scrolling seldom changes which are. */
const BLOCK = 4;

const BUTTONS: Button[] = ['left', 'middle', 'right'];

export interface BoardInput extends TouchHandlers<Cell> {
  press(button: Button, cell: Cell, shift: boolean): void;
  release(button: Button, cell: Cell): void;
  hover(cell: Cell): void;
  cancel(): void;
}

interface Props {
  size: Size;
  lookOf(cell: Cell): CellLook;
  /** The cell that a screen reader is on. */
  cursor: Cell;
  /** Whether the view should follow the cursor. */
  following: boolean;
  class?: string;
  input?: BoardInput;
  /** Drawn over the cells. */
  children?: ComponentChildren;
}

/** A board of any size, of which only the part in view is drawn. */
export function Board({
  size,
  lookOf,
  cursor,
  following,
  input,
  children,
  class: kind = '',
}: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const grid = useFocusOnShow<HTMLDivElement>();
  const room = useSize(scroller);
  const [zoomed, setZoomed] = useState<number>();
  const [scrolled, setScrolled] = useState({ left: 0, top: 0 });
  const anchor = useRef<{ x: number; y: number; column: number; row: number } | undefined>(
    undefined,
  );
  const cell = Math.round(zoomed ?? fittedCell(size, room));

  const placeAt = (x: number, y: number) => {
    const { left = 0, top = 0 } = grid.current?.getBoundingClientRect() ?? {};
    return { column: (x - left) / cell, row: (y - top) / cell };
  };
  const cellUnder = (x: number, y: number): Cell => {
    const {
      left = 0,
      right = 0,
      top = 0,
      bottom = 0,
    } = scroller.current?.getBoundingClientRect() ?? {};
    if (x < left || x >= right || y < top || y >= bottom) return OFF_BOARD;
    const { column, row } = placeAt(x, y);
    return cellAt(size, Math.floor(column), Math.floor(row)) ?? OFF_BOARD;
  };
  const noteScroll = () =>
    setScrolled({ left: scroller.current?.scrollLeft ?? 0, top: scroller.current?.scrollTop ?? 0 });

  // Zooming keeps the place between the fingers where it is.
  useLayoutEffect(() => {
    if (!anchor.current) return;
    const { x, y, column, row } = anchor.current;
    const now = placeAt(x, y);
    scroller.current?.scrollBy((column - now.column) * cell, (row - now.row) * cell);
    anchor.current = undefined;
    noteScroll();
  }, [cell]);

  const reveal = (reach: { x: number; y: number }) => {
    const view = scroller.current;
    if (!view) return;
    const x = MARGIN + (columnOf(size, cursor) + 0.5) * cell;
    const y = MARGIN + (rowOf(size, cursor) + 0.5) * cell;
    view.scrollTo(
      clamp(view.scrollLeft, x + reach.x - room.width, x - reach.x),
      clamp(view.scrollTop, y + reach.y - room.height, y - reach.y),
    );
    noteScroll();
  };
  useLayoutEffect(
    () => reveal({ x: room.width / 2, y: room.height / 2 }),
    [room.width, room.height],
  );
  useLayoutEffect(() => {
    if (following) reveal({ x: cell * 2, y: cell * 2 });
  }, [cursor, following]);

  const touch = useTouch(cellUnder, input, (factor, x, y) => {
    anchor.current = { x, y, ...placeAt(x, y) };
    setZoomed((before) => clamp((before ?? cell) * factor, CELL.smallest, CELL.largest));
  });
  // A button may come up anywhere, so these listen to the whole window.
  useWindowEvent(
    'mouseup',
    (event) =>
      BUTTONS[event.button] &&
      input?.release(BUTTONS[event.button], cellUnder(event.clientX, event.clientY)),
  );
  useWindowEvent(
    'mousemove',
    (event) => event.buttons !== 0 && input?.hover(cellUnder(event.clientX, event.clientY)),
  );
  useWindowEvent('blur', () => input?.cancel());
  useWindowEvent('contextmenu', (event) => input && event.preventDefault());
  const press = (event: MouseEvent) => {
    event.preventDefault();
    grid.current?.focus({ preventScroll: true });
    if (BUTTONS[event.button])
      input?.press(BUTTONS[event.button], cellUnder(event.clientX, event.clientY), event.shiftKey);
  };

  const columns = inView(scrolled.left, room.width, cell, size.width);
  const rows = inView(scrolled.top, room.height, cell, size.height);
  const cursorDrawn =
    columns.includes(columnOf(size, cursor)) && rows.includes(rowOf(size, cursor));
  return (
    <div ref={scroller} class="board-scroller" onScroll={noteScroll} {...touch}>
      <div
        class="board-holder"
        style={{
          '--cell': `${cell}px`,
          width: `${size.width * cell}px`,
          height: `${size.height * cell}px`,
        }}
      >
        <div
          ref={grid}
          class={`board ${kind}`}
          role="grid"
          tabIndex={0}
          aria-label="Minefield"
          aria-rowcount={size.height}
          aria-colcount={size.width}
          aria-activedescendant={cursorDrawn ? cellId(cursor) : undefined}
          style={{ '--reach': Math.hypot(columns.length, rows.length) }}
          onMouseDown={press}
        >
          {rows.map((row) => (
            <BoardRow
              key={row}
              row={row}
              firstColumn={columns[0]}
              boardWidth={size.width}
              looks={columns.map((column) => lookOf(row * size.width + column))}
            />
          ))}
        </div>
        {children}
      </div>
    </div>
  );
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
