import type { Pointer } from '../device/input.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import type { Extent } from '../ui.ts';

/** Where a replayed game leaves room for the controls. */
export interface ReplaySpace {
  /** For the clock and the timeline, and for the keys if it is tall. */
  panel: Rect;
  /** For sentences, where they do not go in the panel. */
  notes?: Rect;
  /** What the game has to say when the review has nothing. */
  remark?: string;
}

/** One game's part of the replay screen. */
export interface ReplayView {
  readonly needs?: Extent;
  draw(canvas: Canvas): ReplaySpace;
  toggleOdds?(): void;
  pointer?(pointer: Pointer): void;
}
