import type { ComponentChildren } from 'preact';
import { type Cell, columnOf, rowOf, type Size } from '../../../games/mines/grid.ts';
import { BoardRow, type CellLook, cellId } from './board-row.tsx';
import type { MouseHandlers } from './use-mouse.ts';
import { useMouse } from './use-mouse.ts';
import { type TouchHandlers, useTouch } from './use-touch.ts';
import { useViewport } from './use-viewport.ts';

export type BoardInput = MouseHandlers & TouchHandlers<Cell>;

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
export function Board(props: Props) {
  const { size, lookOf, cursor, following, input, children, class: kind = '' } = props;
  const viewport = useViewport(size, cursor, following);
  const { scroller, grid, cell, columns, rows, cellUnder, noteScroll } = viewport;
  const touch = useTouch(cellUnder, input, viewport.zoom);
  const pressMouse = useMouse(cellUnder, input);
  const press = (event: MouseEvent) => {
    event.preventDefault();
    grid.current?.focus({ preventScroll: true });
    pressMouse(event);
  };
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
