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

/** Hands keys, the mouse and fingers to a board's controls. */
export function useBoardInput(controls: MinesControls, play: Play) {
  const [usingKeys, setUsingKeys] = useState(false);
  const [tapFlags, setTapFlags] = useState(false);

  const { view } = controls;
  const { outcome } = play.session.seat.frame;
  const playing = view !== undefined && !outcome;
  useEffect(() => controls.releaseAll(), [playing]);

  useKeys(({ key, position, repeat }) => {
    const byPosition = commandFor(MINES_KEYS, position);
    const command =
      byPosition && byPosition in CURSOR_STEPS ? byPosition : commandFor(MINES_KEYS, key);
    if (play.run(command, repeat)) return true;
    if (!playing || !command) return false;
    setUsingKeys(true);
    if (!repeat || command in CURSOR_STEPS) void controls.run(command);
    return true;
  });

  const touch = (cell: Cell, flags: boolean) => {
    setUsingKeys(false);
    if (cell === OFF_BOARD || !view) return;
    void (flags && !isOpen(view.tiles[cell]) ? controls.mark(cell) : controls.open(cell));
  };
  const handlers: BoardInput = {
    press(button, cell, shift) {
      setUsingKeys(false);
      void controls.press(button, cell, shift);
    },
    release: (button, cell) => controls.release(button, cell),
    hover: (cell) => controls.hover(cell),
    cancel: () => controls.releaseAll(),
    tap: (cell) => touch(cell, tapFlags),
    hold(cell, x, y) {
      touch(cell, !tapFlags);
      // The finger hides the cell, so the answer is felt, and drawn wider than a fingertip.
      navigator.vibrate?.(15);
      showRipple(x, y);
    },
  };
  return { handlers, usingKeys: usingKeys && playing, tapFlags, setTapFlags };
}

function showRipple(x: number, y: number): void {
  const ripple = Object.assign(document.createElement('span'), { className: 'ripple' });
  Object.assign(ripple.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(ripple);
  setTimeout(() => ripple.remove(), 500);
}
