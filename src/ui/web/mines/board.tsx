import '../styles/classic.css';
import type { ComponentChildren } from 'preact';
import { type Cell, cellAt, columnOf, rowOf, type Size } from '../../../games/mines/grid.ts';
import { OFF_BOARD } from '../../../games/mines/mouse.ts';
import { settings } from '../state.ts';
import { BoardRow, type CellLook, cellId } from './board-row.tsx';
import type { MouseHandlers } from './use-mouse.ts';
import { useMouse } from './use-mouse.ts';
import { type TouchHandlers, useTouch } from './use-touch.ts';
import { useViewport, type Viewport } from './use-viewport.ts';

export type BoardInput = MouseHandlers & TouchHandlers;

export interface BoardProps {
  size: Size;
  /** Each use keeps its own zoom. */
  use: 'play' | 'replay' | 'task' | 'analysis';
  lookOf(cell: Cell): CellLook;
  /** The cell that a screen reader is on. */
  cursor: Cell;
  /** Whether the view should follow the cursor. */
  following: boolean;
  /** The top left and bottom right of what a hint's page speaks of, to be brought into sight. */
  cited?: { corners: Cell[]; by: object; magnifies: boolean };
  /** Whether its rows are drawn as columns. */
  isUpright?: boolean;
  class?: string;
  input?: BoardInput;
  /** Drawn around the view. */
  Surround?(viewport: Viewport): ComponentChildren;
  /** Drawn over the cells. */
  children?: ComponentChildren;
}

/** A board of any size, of which only the part in view is drawn. */
export function Board(props: BoardProps) {
  const { size, lookOf, cursor, isUpright, input, Surround, children, class: kind = '' } = props;
  const turned = (x: number, y: number): [number, number] => (isUpright ? [y, x] : [x, y]);
  const cellDrawnAt = (x: number, y: number) => cellAt(size, ...turned(x, y)) ?? OFF_BOARD;
  const [width, height] = turned(size.width, size.height);
  const placeOf = (cell: Cell) => {
    const [column, row] = turned(columnOf(size, cell), rowOf(size, cell));
    return { column, row };
  };
  const { column, row } = placeOf(cursor);

  const cited = props.cited && { ...props.cited, corners: props.cited.corners.map(placeOf) };
  const viewport = useViewport({ width, height }, { column, row }, { ...props, cited });
  const { scroller, grid, cell, across, down } = viewport;
  const cellUnder = (x: number, y: number): Cell => {
    const place = viewport.placeInView(x, y);
    return place ? cellDrawnAt(Math.floor(place.column), Math.floor(place.row)) : OFF_BOARD;
  };
  const { noteScroll, ...touch } = useTouch(cellUnder, input, viewport.zoom);
  const scrolled = () => {
    noteScroll();
    viewport.noteScroll();
  };
  const pressMouse = useMouse(cellUnder, input);
  const press = (event: MouseEvent) => {
    event.preventDefault();
    grid.current?.focus({ preventScroll: true });
    pressMouse(event);
  };
  const cursorDrawn = across.drawn.includes(column) && down.drawn.includes(row);
  return (
    <div class="board-frame">
      <div ref={scroller} class="board-scroller" onScroll={scrolled} {...touch}>
        <div
          class="board-holder"
          style={{
            '--cell': `${cell}px`,
            width: `${width * cell}px`,
            height: `${height * cell}px`,
          }}
        >
          <div
            ref={grid}
            class={`board ${settings.value['mines.look']} ${kind}`}
            role="grid"
            tabIndex={0}
            aria-label="Minefield"
            aria-rowcount={height}
            aria-colcount={width}
            aria-activedescendant={cursorDrawn ? cellId(cursor) : undefined}
            style={{ '--reach': Math.hypot(across.drawn.length, down.drawn.length) }}
            onMouseDown={press}
          >
            {down.drawn.map((y) => (
              <BoardRow
                key={y}
                row={y}
                firstColumn={across.drawn[0]}
                looks={across.drawn.map((x) => lookOf(cellDrawnAt(x, y)))}
              />
            ))}
          </div>
          {children}
        </div>
      </div>
      {across.isCutBefore && <div class="cut-off left" />}
      {across.isCutAfter && <div class="cut-off right" />}
      {down.isCutBefore && <div class="cut-off top" />}
      {down.isCutAfter && <div class="cut-off bottom" />}
      {Surround && <Surround {...viewport} />}
    </div>
  );
}
