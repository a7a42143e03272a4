import { useEffect, useState } from 'preact/hooks';
import type { Cell } from '../../../games/mines/grid.ts';
import { OFF_BOARD } from '../../../games/mines/mouse.ts';
import { isOpen } from '../../../games/mines/types.ts';
import { commandFor } from '../../shared/keys.ts';
import { CURSOR_STEPS, type MinesControls } from '../../shared/mines/controls.ts';
import { MINES_KEYS } from '../../shared/mines/keys.ts';
import { useKeys } from '../keyboard.ts';
import type { Play } from '../play/use-play.ts';
import type { BoardInput } from './board.tsx';
import { keep, kept } from './kept.ts';
import type { Overlays } from './looks.ts';

const UPRIGHT_STEPS: Record<string, string> = {
  up: 'left',
  left: 'up',
  down: 'right',
  right: 'down',
};

/** Hands keys, the mouse and fingers to a board's controls. */
export function useBoardInput(controls: MinesControls, play: Play, isUpright: boolean) {
  const [usingKeys, setUsingKeys] = useState(false);
  const [tapFlags, setTapFlags] = useState(kept('tapFlags') === 1);
  const [resting, setResting] = useState<Cell>();
  const switchTap = () => {
    keep('tapFlags', Number(!tapFlags));
    setTapFlags(!tapFlags);
  };

  const { view } = controls;
  const { outcome } = play.session.seat.frame;
  const playing = view !== undefined && !outcome;
  useEffect(() => controls.releaseAll(), [playing]);

  useKeys(({ key, position, shift, repeat }) => {
    // Shift reaches a letter that lies among WASD, as Dvorak's O does.
    const byPosition = shift ? undefined : commandFor(MINES_KEYS, position);
    const command =
      byPosition && byPosition in CURSOR_STEPS ? byPosition : commandFor(MINES_KEYS, key);
    if (play.run(command, repeat)) return true;
    if (!playing || !command) return false;
    setUsingKeys(true);
    if (command in CURSOR_STEPS) void controls.run(isUpright ? UPRIGHT_STEPS[command] : command);
    else if (!repeat) void controls.run(command);
    return true;
  });

  const marks = (cell: Cell, isHeld: boolean) =>
    view !== undefined && tapFlags !== isHeld && !isOpen(view.tiles[cell]);
  const handlers: BoardInput = {
    press(button, cell, held) {
      setUsingKeys(false);
      void controls.press(button, cell, held);
    },
    release: (button, cell) => controls.release(button, cell),
    hover: (cell) => controls.hover(cell),
    cancel: () => controls.releaseAll(),
    rest(cell, x, y) {
      if (cell === OFF_BOARD || !playing) return;
      setResting(cell);
      // The finger hides the cell, so the answer is felt, and drawn wider than a fingertip.
      navigator.vibrate?.(15);
      showRipple(x, y);
    },
    endRest: () => setResting(undefined),
    lift(cell, wasHeld) {
      setUsingKeys(false);
      if (cell === OFF_BOARD || !view) return;
      void (marks(cell, wasHeld) ? controls.mark(cell) : controls.open(cell));
    },
  };

  const overlays: Overlays = { pressed: controls.pressedCells };
  if (resting !== undefined && playing) {
    if (marks(resting, true))
      overlays.marking = { cell: resting, tile: controls.nextMark(resting) };
    else overlays.pressed = [resting];
  }
  return { handlers, overlays, usingKeys: usingKeys && playing, tapFlags, switchTap };
}

function showRipple(x: number, y: number): void {
  const ripple = Object.assign(document.createElement('span'), { className: 'ripple' });
  Object.assign(ripple.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(ripple);
  setTimeout(() => ripple.remove(), 500);
}
