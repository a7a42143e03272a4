import type { Ending } from '../../session/ending.ts';
import type { Binding } from '../shared/keys.ts';
import type { Pointer } from './device/input.ts';
import type { Canvas, Rect } from './draw/canvas.ts';
import type { MenuItem } from './draw/menu.ts';
import type { Extent } from './ui.ts';

/** What the play screen does alike for every game. */
export interface PlayActions {
  pause(): unknown;
  restart(): unknown;
  giveUp(): unknown;
  back(): unknown;
  help(): unknown;
}

/** Where a finished game leaves room for its result. */
export interface ResultSpace {
  panel: Rect;
  /** For sentences, where the panel is too narrow for them. */
  notes?: Rect;
}

/** One game's part of the play screen. */
export interface PlayView {
  readonly needs?: Extent;
  readonly usesQ?: boolean;
  readonly bindings: readonly Binding<string>[];
  /** The word in block letters over a lost game. */
  readonly lossHeading: string;
  draw(canvas: Canvas, actions: PlayActions): void;
  /** Takes a command of its own bindings, or else the bare key. It never waits for the seat. */
  key(key: string, command: string | undefined): void;
  pointer?(pointer: Pointer): void;
  /** The mouse is no longer being watched. */
  hidden?(): void;
  /** Draws the last moments of the game, as far as a progress from 0 to 1. */
  drawFinale(canvas: Canvas, progress: number): void;
  drawFinished(canvas: Canvas): ResultSpace;
  /** Takes a key that is pressed over the result. */
  keyFinished?(key: string): void;
  /** What the result says besides its figures. */
  remarks(): string[];
  choices(ending: Ending, actions: PlayActions): MenuItem[];
}
