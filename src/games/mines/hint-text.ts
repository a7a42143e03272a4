import type { Cell } from './grid.ts';
import { hintPages, type Mark } from './hint-pages.ts';
import { describeHint, type Namer } from './hint-words.ts';
import type { Tiled } from './position.ts';
import type { Hint } from './solver/hint.ts';

/** A whole hint at once, for a face that can't unfold one. */
export interface WholeHint {
  /** The answer, and then a line for each step. A number keeps its letter throughout. */
  lines: string[];
  /** The lettered numbers, the mines that the steps prove, and the answer. */
  marks: Map<Cell, Mark>;
}

export function wholeHint(hint: Hint, position: Tiled, name: Namer): WholeHint {
  const marks = new Map(
    hintPages(hint, position)
      .slice(1)
      .flatMap((page) => [...page.marks]),
  );
  return { lines: [describeHint(hint, position, name)], marks };
}
