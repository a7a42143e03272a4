import { useRef } from 'preact/hooks';
import { settings } from '../state.ts';

/** A finger that travels further than this, in pixels, is panning. */
const SLOP = 10;

export interface TouchHandlers<Target> {
  tap(target: Target): void;
  hold(target: Target, x: number, y: number): void;
}

interface Gesture {
  /** A single finger that has not moved, and may yet be a tap or a hold. */
  still?: { x: number; y: number; timer: ReturnType<typeof setTimeout> };
  spread?: number;
}

/** Taps, holds and pinches. Panning is left to the browser, and never counts as either of the first two. */
export function useTouch<Target>(
  targetAt: (x: number, y: number) => Target,
  handlers: TouchHandlers<Target> | undefined,
  zoom: (factor: number, x: number, y: number) => void,
) {
  const gesture = useRef<Gesture>({}).current;
  const dropTap = () => {
    clearTimeout(gesture.still?.timer);
    gesture.still = undefined;
  };

  return {
    onTouchStart({ touches }: TouchEvent) {
      dropTap();
      gesture.spread = touches.length === 2 ? spreadOf(touches) : undefined;
      if (touches.length > 1) return;
      const { clientX: x, clientY: y } = touches[0];
      const hold = () => {
        gesture.still = undefined;
        handlers?.hold(targetAt(x, y), x, y);
      };
      gesture.still = { x, y, timer: setTimeout(hold, settings.value['mines.longPress']) };
    },

    onTouchMove(event: TouchEvent) {
      const [first, second] = event.touches;
      const { still, spread } = gesture;
      if (still && Math.hypot(first.clientX - still.x, first.clientY - still.y) > SLOP) dropTap();
      if (!second || !spread) return;
      if (event.cancelable) event.preventDefault();
      gesture.spread = spreadOf(event.touches);
      const [x, y] = [(first.clientX + second.clientX) / 2, (first.clientY + second.clientY) / 2];
      zoom(gesture.spread / spread, x, y);
    },

    onTouchEnd(event: TouchEvent) {
      // An end that cannot be cancelled belongs to a scroll. Cancelling stops the mock mouse click.
      if (event.cancelable) event.preventDefault();
      if (gesture.still && event.cancelable)
        handlers?.tap(targetAt(gesture.still.x, gesture.still.y));
      dropTap();
    },

    onTouchCancel: dropTap,
  };
}

function spreadOf([first, second]: TouchList): number {
  return Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
}
