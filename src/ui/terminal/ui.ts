import type { Leaderboard } from '../../online/leaderboard.ts';
import type { GameSession } from '../../session/game-session.ts';
import type { Player } from '../../session/player.ts';
import type { Launch } from '../shared/launch.ts';
import type { Pointer } from './device/input.ts';
import type { Canvas } from './draw/canvas.ts';
import type { Look } from './draw/look.ts';

export interface Extent {
  width: number;
  height: number;
}

/** One page of the full-screen face. Input waits for a promise that a handler returns. */
export interface Screen {
  /** In a game, changes whenever other things come to lie under the mouse. */
  readonly scene?: string;
  /** The size that it needs, where that is more than any screen does. */
  readonly needs?: Extent;
  /** Whether Q is a key of its own here, and so does not quit. */
  readonly usesQ?: boolean;
  /** Whether it has a place of its own for notices. Otherwise they lie over its last rows. */
  readonly showsNotices?: boolean;
  /** What quitting would cost, so that it takes a second press. */
  readonly quitWarning?: string;
  draw(canvas: Canvas): void;
  /** Takes Escape, in place of going back. */
  escape?(): unknown;
  /** Any key but Escape, which goes back. `typed` is the character, for a key that types one. */
  key(key: string, typed?: string): unknown;
  /** All of the mouse but a left press on a hotspot. Without it, the wheel is Up and Down. */
  pointer?(pointer: Pointer): unknown;
  /** Takes a paste, or the path of a dropped file, whole. Without it, they come as keys. */
  paste?(text: string): unknown;
  /** It has come to the top, for the first time or again. */
  shown?(): unknown;
  /** The player can no longer see it. */
  hidden?(): unknown;
  /** It has left the stack. */
  closed?(): unknown;
}

/** What a screen may ask of the program around it. */
export interface Ui {
  readonly player: Player;
  readonly leaderboard: Leaderboard;
  readonly launch: Launch;
  readonly look: Look;
  open(screen: Screen): Promise<void>;
  back(): Promise<void>;
  /** Closes a screen and any above it, if it is still open. */
  close(screen: Screen): void;
  /** Shows a game over the current screen. */
  play(session: GameSession | undefined): Promise<void>;
  /** Asks the terminal to put a text on the clipboard. Not all can. */
  copy(text: string): void;
  /** Runs a task in its turn among the input. */
  enqueue(task: () => unknown): void;
  /** Runs a second press's task in its turn, unless the key turns out to be held. */
  unlessHeld(task: () => unknown): void;
  redraw(): void;
  /** Asks, while drawing, for another frame. A screen that does not ask costs no CPU. */
  redrawIn(delayMs: number): void;
}

export const SMALLEST_SCREEN: Extent = { width: 50, height: 20 };
export const FRAME_MS = 33;
