import { useState } from 'preact/hooks';
import { clamp } from '../../../core/numbers.ts';
import type { Size } from '../../../games/mines/grid.ts';
import { MINES_LEVELS } from '../../../games/mines/levels.ts';
import { useWindowEvent } from '../hooks.ts';

/** Cell sizes in pixels. A large board that would need smaller than `legible` scrolls instead. */
const CELL = { smallest: 12, legible: 20, largestFit: 56, largest: 80 };
/** The smallest cell in which a number and its letter are easily read. */
export const LETTERED_CELL = 22;
/** A cell that a finger can hit. */
export const FINGER_CELL = 32;
export const MARGIN = 6;

/** The size that cells have until the player zooms, and how far zooming goes. */
export function cellSizes(size: Size, room: Size, fixed?: number) {
  const across = (room.width - MARGIN * 2) / size.width;
  const down = (room.height - MARGIN * 2) / size.height;
  const whole = clamp(Math.floor(Math.min(across, down)), 1, CELL.largestFit);
  const isLarge = Math.max(size.width, size.height) > MINES_LEVELS.expert.width;
  const scrolls = isLarge && whole < CELL.legible;
  const smallest = scrolls ? Math.max(whole, CELL.smallest) : whole;
  const usual = fixed ?? (scrolls ? FINGER_CELL : whole);
  return { usual, smallest: Math.min(smallest, usual), largest: CELL.largest };
}

/**
 * Whether a wide board is drawn with its rows as columns. It goes by the window and not by the
 * room that is left, so that a result does not turn the board.
 */
export function useUpright({ width, height }: Size): boolean {
  const gainsByIt = () =>
    width > height && innerHeight > innerWidth && innerWidth / width < FINGER_CELL;
  const [isUpright, setIsUpright] = useState(gainsByIt);
  useWindowEvent('resize', () => setIsUpright(gainsByIt()));
  return isUpright;
}
