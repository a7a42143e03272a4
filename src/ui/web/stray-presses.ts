import { useLayoutEffect, useState } from 'preact/hooks';
import { isDoublePress, type Press, UNSEEN_MS } from '../shared/presses.ts';

/** In pixels. */
const SLOP = { mouse: 6, finger: 30 };

/** The longest that a browser holds back a tap's click. */
const CLICK_DELAY_MS = 400;

interface PagePress extends Press {
  control: Element | null;
  isInGame: boolean;
}

let latest: PagePress | undefined;
let isStray = false;
let liftedAtMs = Infinity;

const hasLostControl = ({ control }: PagePress) => control?.isConnected === false;

/** Keeps a press from what has taken the place of its control, such as the board under Resume. */
export function dropStrayPresses(): void {
  addEventListener('pointerdown', notePress, { capture: true });
  addEventListener('pointerup', noteLift, { capture: true });
  addEventListener('pointercancel', noteLift, { capture: true });
  for (const name of ['pointerdown', 'touchstart', 'mousedown', 'click'] as const) {
    addEventListener(name, dropIfStray, { capture: true });
  }
}

function notePress({ target, x, y, timeStamp, pointerType }: PointerEvent): void {
  if (!(target instanceof Element)) return;
  const control = target.closest('button, a');
  const press = {
    x,
    y,
    atMs: timeStamp,
    control,
    isInGame: target.closest('.play, .practice') !== null,
  };
  isStray =
    latest !== undefined &&
    (latest.isInGame || press.isInGame) &&
    hasLostControl(latest) &&
    isDoublePress(latest, press, pointerType === 'mouse' ? SLOP.mouse : SLOP.finger);
  if (!isStray) latest = press;
  liftedAtMs = Infinity;
}

function noteLift({ timeStamp }: PointerEvent): void {
  liftedAtMs = timeStamp;
}

/** A key or a screen reader clicks with no press. */
function isOfPress({ type, detail, timeStamp }: UIEvent): boolean {
  return !(type === 'click' && detail === 0) && timeStamp - liftedAtMs < CLICK_DELAY_MS;
}

function dropIfStray(event: UIEvent): void {
  // A tap's mock mouse events go to whatever is there when the finger lifts.
  if (!isOfPress(event) || !(isStray || (latest && hasLostControl(latest)))) return;
  event.stopPropagation();
  if (event.type !== 'touchstart') event.preventDefault();
}

/** For what comes up under a hand. It, or each new content, takes no press that began before it could be seen. */
export function useArrival(content?: unknown) {
  const [seen, setSeen] = useState<{ after?: PagePress }>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSeen({ after: latest }), UNSEEN_MS);
    return () => {
      clearTimeout(timer);
      setSeen(undefined);
    };
  }, [content]);
  return {
    style: { pointerEvents: seen ? undefined : 'none' },
    onClickCapture(event: MouseEvent) {
      if (!isOfPress(event) || latest !== seen?.after) return;
      event.stopPropagation();
      event.preventDefault();
    },
  };
}
