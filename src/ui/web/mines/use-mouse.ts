import type { Cell } from '../../../games/mines/grid.ts';
import type { Button } from '../../../games/mines/mouse.ts';
import type { HeldKeys } from '../../shared/mines/board-mouse.ts';
import { useWindowEvent } from '../hooks.ts';

const BUTTONS: Button[] = ['left', 'middle', 'right'];

export interface MouseHandlers {
  press(button: Button, cell: Cell, held: HeldKeys): void;
  release(button: Button, cell: Cell): void;
  hover(cell: Cell): void;
  cancel(): void;
}

/** Gives the handler of a press. A button may come up anywhere, so the rest watch the window. */
export function useMouse(cellUnder: (x: number, y: number) => Cell, handlers?: MouseHandlers) {
  useWindowEvent('mouseup', ({ button, x, y }) => {
    if (BUTTONS[button]) handlers?.release(BUTTONS[button], cellUnder(x, y));
  });
  useWindowEvent('mousemove', ({ buttons, x, y }) => buttons && handlers?.hover(cellUnder(x, y)));
  useWindowEvent('blur', () => handlers?.cancel());
  useWindowEvent('contextmenu', (event) => handlers && event.preventDefault());
  return ({ button, x, y, shiftKey: shift, ctrlKey: ctrl }: MouseEvent) => {
    if (BUTTONS[button]) handlers?.press(BUTTONS[button], cellUnder(x, y), { shift, ctrl });
  };
}
