import { clamp } from '../../../core/numbers.ts';
import { type Cell, columnOf, rowOf, type Size } from '../../../games/mines/grid.ts';

export const CURSOR_STEPS: Record<string, [across: number, down: number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** Where a step of CURSOR_STEPS takes the cursor. It stops at the board's edges. */
export function movedCursor(size: Size, cursor: Cell, step: string): Cell {
  const [across, down] = CURSOR_STEPS[step];
  const column = clamp(columnOf(size, cursor) + across, 0, size.width - 1);
  const row = clamp(rowOf(size, cursor) + down, 0, size.height - 1);
  return row * size.width + column;
}
