import { clamp } from '../../../core/numbers.ts';
import { type Cell, cellAt, columnOf, rowOf, type Size } from '../../../games/mines/grid.ts';
import { OFF_BOARD } from '../../../games/mines/mouse.ts';
import type { HintPage } from '../../../games/mines/telling/hint-pages.ts';
import type { BoardMouse } from '../../shared/mines/board-mouse.ts';
import { citedCorners } from '../../shared/mines/hint-display.ts';
import type { Pointer } from '../device/input.ts';
import { centredIn, contains, type Rect } from '../draw/canvas.ts';
import type { Extent } from '../ui.ts';

/** The characters that one cell may take, largest first. */
const TILE_SIZES: Extent[] = [
  { width: 6, height: 3 },
  { width: 4, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];

const NARROW_SIDE = 19;
const WIDE_SIDE = 29;
const TASK_SIDE = 34;
const TASK_SIDE_ROWS = 16;
const TASK_GAP = 2;
const SIDE_ROWS = 24;
const NOTE_ROWS = 4;
const WHEEL_CELLS = 3;
/** What a narrow side gives up to a ruler, so that Expert still fits in 80 columns. */
const RULER_SHARE = 3;

export interface BoardLayout {
  tile: Extent;
  /** The part of the board that is on the screen, and where. */
  columns: number;
  rows: number;
  board: Rect;
  side: Rect;
  /** Under the board, when the side is too narrow for sentences. */
  notes?: Rect;
}

/** The largest tiles with which the whole board fits, or else the smallest, and scrolling. */
function layOut(screen: Rect, size: Size, narrowSide = NARROW_SIDE): BoardLayout {
  for (const tile of TILE_SIZES) {
    const spareColumns = screen.width - size.width * tile.width;
    const spareRows = screen.height - size.height * tile.height;
    if (spareColumns > WIDE_SIDE && spareRows >= 0) return arrange(screen, size, tile, WIDE_SIDE);
    if (spareColumns > narrowSide && spareRows > NOTE_ROWS) {
      return arrange(screen, size, tile, narrowSide);
    }
  }
  const tile = TILE_SIZES[TILE_SIZES.length - 1];
  if (screen.width - size.width * tile.width >= WIDE_SIDE && screen.height >= SIDE_ROWS - 1) {
    const height = Math.min(size.height, screen.height);
    return arrange(screen, { width: size.width, height }, tile, WIDE_SIDE - 1);
  }
  const width = Math.min(size.width, Math.floor((screen.width - narrowSide - 1) / tile.width));
  const height = Math.min(size.height, screen.height - NOTE_ROWS - 1);
  return arrange(screen, { width, height }, tile, narrowSide);
}

/** Leaves a row above the board for the columns' numbers, and room on its left for the rows'. */
function layOutRuled(screen: Rect, size: Size): BoardLayout {
  const indent = `${size.height} `.length;
  const rest = { ...screen, width: screen.width - indent, height: screen.height - 1 };
  const { board, side, notes, ...layout } = layOut(rest, size, NARROW_SIDE - RULER_SHARE);
  const moved = (rect: Rect) => ({ ...rect, x: rect.x + indent, y: rect.y + 1 });
  return { ...layout, board: moved(board), side: moved(side), notes: notes && moved(notes) };
}

/** A task's tiles are as large as leave room for a reason beside them, which so moves nothing. */
function layOutTask(space: Rect, size: Size): BoardLayout {
  const room = space.width - TASK_SIDE - TASK_GAP - 2;
  const fits = ({ width, height }: Extent) =>
    size.width * width <= room && size.height * height <= space.height;
  const tile = TILE_SIZES.find(fits) ?? TILE_SIZES[TILE_SIZES.length - 1];
  const columns = Math.min(size.width, Math.floor(room / tile.width));
  const rows = Math.min(size.height, Math.floor(space.height / tile.height));
  const [width, height] = [columns * tile.width, rows * tile.height];
  const whole = centredIn(space, width + TASK_GAP + TASK_SIDE, Math.max(height, TASK_SIDE_ROWS));
  const board = { ...centredIn(whole, width, height), x: whole.x };
  const side = { ...whole, x: whole.x + width + TASK_GAP, width: TASK_SIDE };
  return { tile, columns, rows, board, side };
}

function arrange(screen: Rect, shown: Size, tile: Extent, sideWidth: number): BoardLayout {
  const width = shown.width * tile.width;
  const height = shown.height * tile.height;
  const gap = clamp(Math.floor((screen.width - width - sideWidth) / 2), 1, 4);
  const noteRows = sideWidth <= NARROW_SIDE ? NOTE_ROWS + 1 : 0;
  const whole = centredIn(screen, width + gap + sideWidth, Math.max(height + noteRows, SIDE_ROWS));
  const board = { ...centredIn(whole, width, height + noteRows), x: whole.x, height };
  const lowestTop = screen.height - Math.min(SIDE_ROWS - 1, screen.height);
  const sideTop = Math.min(board.y, whole.y + 1, lowestTop);
  const sideHeight = Math.min(SIDE_ROWS + 4, screen.height - sideTop);
  const side = { x: board.x + width + gap, y: sideTop, width: sideWidth, height: sideHeight };
  const notesTop = board.y + height + 1;
  const notes = { x: board.x + 1, y: notesTop, width: width - 2, height: screen.height - notesTop };
  const { width: columns, height: rows } = shown;
  return { tile, columns, rows, board, side, notes: noteRows ? notes : undefined };
}

/** The part of a board that is in view, which scrolls when the whole does not fit. */
export class Viewport {
  readonly #size: Size;
  layout: BoardLayout;
  left = 0;
  top = 0;
  #revealed: HintPage | undefined;

  constructor(size: Size) {
    this.#size = size;
    this.layout = layOut({ x: 0, y: 0, width: 80, height: 24 }, size);
  }

  get scrolls(): boolean {
    return this.layout.columns < this.#size.width || this.layout.rows < this.#size.height;
  }

  /** An arrow for each way that the board goes on. */
  get cutOff(): string {
    const { columns, rows } = this.layout;
    return [
      this.left > 0 && '←',
      this.top > 0 && '↑',
      this.top + rows < this.#size.height && '↓',
      this.left + columns < this.#size.width && '→',
    ]
      .filter(Boolean)
      .join('');
  }

  fit(screen: Rect, { hasRulers = false } = {}): void {
    this.layout = hasRulers ? layOutRuled(screen, this.#size) : layOut(screen, this.#size);
    this.scrollBy(0, 0);
  }

  fitTask(space: Rect): void {
    this.layout = layOutTask(space, this.#size);
    this.scrollBy(0, 0);
  }

  scrollBy(across: number, down: number): void {
    this.left = clamp(this.left + across, 0, this.#size.width - this.layout.columns);
    this.top = clamp(this.top + down, 0, this.#size.height - this.layout.rows);
  }

  wheel({ step, shift }: { step: number; shift: boolean }): void {
    if (shift) this.scrollBy(step * WHEEL_CELLS, 0);
    else this.scrollBy(0, step * WHEEL_CELLS);
  }

  /** Scrolls as little as brings a cell and its surroundings into view. */
  reveal(cell: Cell, margin = 2): void {
    const column = columnOf(this.#size, cell);
    const row = rowOf(this.#size, cell);
    this.left = clamp(this.left, column + margin + 1 - this.layout.columns, column - margin);
    this.top = clamp(this.top, row + margin + 1 - this.layout.rows, row - margin);
    this.scrollBy(0, 0);
  }

  /** Brings what a hint's page cites into view, once, so that the player can still scroll away. */
  revealPage(page: HintPage | undefined): void {
    if (page === this.#revealed) return;
    this.#revealed = page;
    const corners = citedCorners(page, this.#size);
    if (!corners) return;
    const [first, last] = corners;
    this.reveal(last);
    this.reveal(first);
    // The surroundings give way where there is room only for the cells themselves.
    this.reveal(last, 0);
  }

  /** Scrolls with the wheel, and hands the rest to a board's mouse. */
  pass(pointer: Pointer, mouse: Pick<BoardMouse, 'press' | 'release' | 'hover'>): void {
    const cell = this.#cellAt(pointer.x, pointer.y);
    if (pointer.type === 'press') mouse.press(pointer.button, cell, pointer);
    else if (pointer.type === 'release') mouse.release(pointer.button, cell);
    else if (pointer.type === 'wheel') this.wheel(pointer);
    else mouse.hover(cell);
  }

  #cellAt(x: number, y: number): Cell {
    const { board, tile } = this.layout;
    if (!contains(board, x, y)) return OFF_BOARD;
    const column = this.left + Math.floor((x - board.x) / tile.width);
    const row = this.top + Math.floor((y - board.y) / tile.height);
    return cellAt(this.#size, column, row) ?? OFF_BOARD;
  }
}
