import { type Cell, neighboursOf } from './grid.ts';
import { type CellMove, isOpen, type Mark, type MinesOptions, TILE } from './types.ts';

export type Button = 'left' | 'right' | 'middle';

/** Where a click beside the board lands. The rules refuse it, and it counts as wasted. */
export const OFF_BOARD: Cell = -1;

/** The next step of a cell's cycle of marks. */
export function markMove(
  cell: Cell,
  tile: string,
  questionMarks = false,
): { type: Mark; cell: Cell } {
  if (tile === TILE.flag) return { type: questionMarks ? 'question' : 'unflag', cell };
  return { type: tile === TILE.question ? 'unflag' : 'flag', cell };
}

/**
 * Turns presses and releases into moves, as the classic game does: flag on press, open on release,
 * and chord when the first of two held buttons comes up.
 */
export class MinesMouse {
  questionMarks: boolean;
  readonly #options: MinesOptions;
  readonly #tileAt: (cell: Cell) => string;
  readonly #held = { left: false, right: false, middle: false };
  #shift = false;
  /** The left button is still down after a chord, so its release must open nothing. */
  #spent = false;
  /** The right press marked nothing. It is a wasted click, unless it becomes half of a chord. */
  #idle = false;

  constructor(options: MinesOptions, tileAt: (cell: Cell) => string) {
    this.#options = options;
    this.#tileAt = tileAt;
    this.questionMarks = options.questionMarks ?? false;
  }

  isHeld(button: Button): boolean {
    return this.#held[button];
  }

  press(button: Button, cell: Cell, shift = false): CellMove | undefined {
    if (this.#held[button]) return undefined;
    this.#held[button] = true;
    if (button === 'left') this.#shift = shift;
    if (button !== 'right' || this.#held.left) return undefined;

    this.#idle = cell === OFF_BOARD || isOpen(this.#tileAt(cell));
    return this.#idle ? undefined : markMove(cell, this.#tileAt(cell), this.questionMarks);
  }

  release(button: Button, cell: Cell): CellMove | undefined {
    if (!this.#held[button]) return undefined;
    this.#held[button] = false;
    if (button === 'left') return this.#releaseLeft(cell);
    return button === 'right' ? this.#releaseRight(cell) : this.#chord(cell);
  }

  /** Forgets every held button, for when their releases will never be seen. */
  cancel(): void {
    Object.assign(this.#held, { left: false, right: false, middle: false });
    this.#shift = false;
    this.#spent = false;
    this.#idle = false;
  }

  /** The cells that look pressed while the pointer is over the given one. */
  pressedCells(cell: Cell): Cell[] {
    const { left, right, middle } = this.#held;
    if (cell === OFF_BOARD || !(left || middle)) return [];
    const chording = middle || right || this.#shift;
    if (this.#spent && !chording) return [];
    const wide = chording || this.#leftClickChords(cell);
    const cells = wide ? [cell, ...neighboursOf(this.#options)[cell]] : [cell];
    return cells.filter((each) => !isOpen(this.#tileAt(each)) && this.#tileAt(each) !== TILE.flag);
  }

  #releaseLeft(cell: Cell): CellMove | undefined {
    const chording = this.#held.right || this.#shift;
    const spent = this.#spent;
    this.#shift = false;
    this.#spent = false;
    if (chording) {
      this.#idle = false;
      return this.#chord(cell);
    }
    if (spent) return undefined;
    return { type: this.#leftClickChords(cell) ? 'chord' : 'open', cell };
  }

  #releaseRight(cell: Cell): CellMove | undefined {
    const idle = this.#idle;
    this.#idle = false;
    if (!this.#held.left) return idle ? { type: 'flag', cell: OFF_BOARD } : undefined;
    this.#spent = true;
    return this.#chord(cell);
  }

  #chord(cell: Cell): CellMove | undefined {
    return cell === OFF_BOARD ? undefined : { type: 'chord', cell };
  }

  #leftClickChords(cell: Cell): boolean {
    return this.#options.leftChord === true && cell !== OFF_BOARD && isOpen(this.#tileAt(cell));
  }
}
