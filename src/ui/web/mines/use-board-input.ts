import { useLayoutEffect, useState } from 'preact/hooks';
import type { Cell } from '../../../games/mines/grid.ts';
import { OFF_BOARD } from '../../../games/mines/mouse.ts';
import { isOpen, type MinesView } from '../../../games/mines/types.ts';
import { bindingsWith, commandFor } from '../../shared/keys.ts';
import type { BoardMouse } from '../../shared/mines/board-mouse.ts';
import { CURSOR_STEPS } from '../../shared/mines/cursor.ts';
import { MINES_KEYS } from '../../shared/mines/keys.ts';
import { useKeys } from '../keyboard.ts';
import { settings } from '../state.ts';
import type { BoardInput } from './board.tsx';
import type { Overlays } from './looks.ts';

const UPRIGHT_STEPS: Record<string, string> = {
  up: 'left',
  left: 'up',
  down: 'right',
  right: 'down',
};

/** A game's controls, or a task's. */
interface Controls {
  view: MinesView | undefined;
  mouse: BoardMouse;
  unfolding: unknown;
  run(command: string): unknown;
  open(cell: Cell): unknown;
  mark(cell: Cell): unknown;
  nextMark(cell: Cell): string;
}

interface Options {
  playing: boolean;
  tapFlags: boolean;
  isUpright?: boolean;
  /** Takes a command before the board does, and says whether it was its own. */
  runFirst?(command: string | undefined, repeat: boolean): boolean;
}

/** Hands keys, the mouse and fingers to a board's controls. */
export function useBoardInput(controls: Controls, options: Options) {
  const { playing, tapFlags, isUpright, runFirst } = options;
  const [usingKeys, setUsingKeys] = useState(false);
  const [resting, setResting] = useState<Cell>();
  const { view, mouse } = controls;
  // At once, since a later effect could fall between a new board's first press and its release.
  useLayoutEffect(() => mouse.releaseAll(), [playing]);

  useKeys(({ key, position, shift, repeat }) => {
    // Shift reaches a letter that lies among WASD, as Dvorak's O does.
    const byPosition = shift ? undefined : commandFor(MINES_KEYS, position);
    const byLetter = commandFor(bindingsWith(MINES_KEYS, settings.value), key);
    const command = byPosition && byPosition in CURSOR_STEPS ? byPosition : byLetter;
    if (runFirst?.(command, repeat)) return true;
    const turnsPage = command === 'hint' || command === 'hintBack';
    if (!command || !view || !(playing || (turnsPage && controls.unfolding))) return false;
    if (!turnsPage) setUsingKeys(true);
    if (command in CURSOR_STEPS) void controls.run(isUpright ? UPRIGHT_STEPS[command] : command);
    else if (!repeat) void controls.run(command);
    return true;
  });

  const marks = (cell: Cell, isHeld: boolean) =>
    view !== undefined && tapFlags !== isHeld && !isOpen(view.tiles[cell]);
  const handlers: BoardInput = {
    press(button, cell, held) {
      setUsingKeys(false);
      mouse.press(button, cell, held);
    },
    release: (button, cell) => mouse.release(button, cell),
    hover: (cell) => mouse.hover(cell),
    cancel: () => mouse.releaseAll(),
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

  const overlays: Overlays = { pressed: playing ? mouse.pressedCells : [] };
  if (resting !== undefined && playing) {
    if (marks(resting, true))
      overlays.marking = { cell: resting, tile: controls.nextMark(resting) };
    else overlays.pressed = [resting];
  }
  return { handlers, overlays, usingKeys: usingKeys && playing };
}

function showRipple(x: number, y: number): void {
  const ripple = Object.assign(document.createElement('span'), { className: 'ripple' });
  Object.assign(ripple.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(ripple);
  setTimeout(() => ripple.remove(), 500);
}
