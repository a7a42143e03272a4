import type { Canvas, Rect } from '../draw/canvas.ts';
import type { KeyButton } from '../draw/widgets.ts';

/** One of the pages that Progress has for a level. */
export interface LevelPage {
  readonly title: string;
  readonly keys: KeyButton[];
  draw(canvas: Canvas, space: Rect): void;
  key(key: string): unknown;
}
