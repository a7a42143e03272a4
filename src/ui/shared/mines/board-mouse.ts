import type { Cell } from '../../../games/mines/grid.ts';
import { type Button, type MinesMouse, OFF_BOARD } from '../../../games/mines/mouse.ts';
import type { CellMove } from '../../../games/mines/types.ts';

export interface HeldKeys {
  shift?: boolean;
  ctrl?: boolean;
}

/** Is told of each change of the mouse, with the move that it makes, if any. */
type Changed = (move?: CellMove) => unknown;

/** Where the mouse is on a board and what it holds down, in a game or in a task. */
export class BoardMouse {
  readonly #buttons: MinesMouse;
  readonly #changed: Changed;
  #pointer: Cell = OFF_BOARD;

  constructor(buttons: MinesMouse, changed: Changed) {
    this.#buttons = buttons;
    this.#changed = changed;
  }

  get pressedCells(): Cell[] {
    return this.#buttons.pressedCells(this.#pointer);
  }

  press(button: Button, cell: Cell, { shift, ctrl }: HeldKeys = {}): void {
    this.#pointer = cell;
    if (ctrl && button !== 'middle') {
      // Ctrl+click is a Mac's right click. It is made whole at once, since its release may never come.
      this.press('right', cell);
      this.release('right', cell);
    } else this.#changed(this.#buttons.press(button, cell, shift));
  }

  release(button: Button, cell: Cell): void {
    this.#pointer = cell;
    this.#changed(this.#buttons.release(button, cell));
  }

  hover(cell: Cell): void {
    if (cell === this.#pointer) return;
    this.#pointer = cell;
    this.#changed();
  }

  releaseAll(): void {
    this.#buttons.cancel();
    this.#changed();
  }
}
