import { Button } from '../parts/button.tsx';
import { FINGER_CELL, LETTERED_CELL } from './fit.ts';
import type { Viewport } from './use-viewport.ts';

/** Goes between the whole board and cells that a finger can hit. A board that is both needs none. */
export function ZoomButton({ cell, across, down, zoomTo }: Viewport) {
  const isSmall = cell < LETTERED_CELL;
  const isCutOff = [across, down].some(({ isCutBefore, isCutAfter }) => isCutBefore || isCutAfter);
  if (!isSmall && !isCutOff) return null;
  return (
    <Button class="button zoom" leavesFocus onClick={() => zoomTo(isSmall ? FINGER_CELL : 0)}>
      {isSmall ? 'Zoom in' : 'Zoom out'}
    </Button>
  );
}
