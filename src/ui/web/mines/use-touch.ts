import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../../games/mines/grid.ts';
import { settings } from '../state.ts';

/** A finger that travels further than this, in pixels, is panning. One that has held may roll more. */
const SLOP = { tap: 10, hold: 24 };

/** A board that moved this lately is still gliding. */
const GLIDE_MS = 100;

export interface TouchHandlers {
  /** A finger has rested long enough for a hold. Nothing is played yet, since it may still pan. */
  rest(cell: Cell, x: number, y: number): void;
  /** A finger has lifted where it landed. */
  lift(cell: Cell, wasHeld: boolean): void;
  /** A finger that rested has lifted or moved on. */
  endRest(): void;
}

interface Gesture {
  /** A single finger that has not moved, and may yet be a tap or a hold. */
  still?: { cell: Cell; x: number; y: number; isHeld: boolean };
  timer?: ReturnType<typeof setTimeout>;
  spread?: number;
  movedAtMs?: number;
}

/** Taps, holds and pinches. Panning is left to the browser, and never counts as either of the first two. */
export function useTouch(
  cellUnder: (x: number, y: number) => Cell,
  handlers: TouchHandlers | undefined,
  zoom: (factor: number, x: number, y: number) => void,
) {
  const gesture = useRef<Gesture>({}).current;
  const dropTap = () => {
    clearTimeout(gesture.timer);
    if (gesture.still?.isHeld) handlers?.endRest();
    gesture.still = undefined;
  };
  useLayoutEffect(() => dropTap, []);

  return {
    noteScroll() {
      gesture.movedAtMs = performance.now();
      dropTap();
    },

    onTouchStart({ touches }: TouchEvent) {
      dropTap();
      gesture.spread = touches.length === 2 ? spreadOf(touches) : undefined;
      const stopsGlide = performance.now() - (gesture.movedAtMs ?? -Infinity) < GLIDE_MS;
      if (touches.length > 1 || stopsGlide) return;
      const { clientX: x, clientY: y } = touches[0];
      const still = { cell: cellUnder(x, y), x, y, isHeld: false };
      gesture.still = still;
      gesture.timer = setTimeout(() => {
        still.isHeld = true;
        handlers?.rest(still.cell, x, y);
      }, settings.value['mines.longPress']);
    },

    onTouchMove(event: TouchEvent) {
      const [first, second] = event.touches;
      const { still, spread } = gesture;
      const slop = still?.isHeld ? SLOP.hold : SLOP.tap;
      if (still && Math.hypot(first.clientX - still.x, first.clientY - still.y) > slop) dropTap();
      if (!second || !spread) return;
      if (event.cancelable) event.preventDefault();
      gesture.spread = spreadOf(event.touches);
      const [x, y] = [(first.clientX + second.clientX) / 2, (first.clientY + second.clientY) / 2];
      zoom(gesture.spread / spread, x, y);
    },

    onTouchEnd(event: TouchEvent) {
      const { still } = gesture;
      // An end that cannot be cancelled belongs to a scroll. Cancelling stops the mock mouse click.
      if (event.cancelable) event.preventDefault();
      if (still && (event.cancelable || still.isHeld)) handlers?.lift(still.cell, still.isHeld);
      dropTap();
    },

    onTouchCancel: dropTap,
  };
}

function spreadOf([first, second]: TouchList): number {
  return Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
}
