import type { Hint } from '../../../games/mines/solver/hint.ts';
import { hintPages } from '../../../games/mines/telling/hint-pages.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import type { Playback } from '../playback.ts';
import { Unfolding } from './unfolding.ts';

/** The move that a review's note speaks of, in the same pages as a hint. */
export class ReplayHint {
  readonly #playback: Playback<MinesTypes>;
  #shown: { hint: Hint; unfolding: Unfolding } | undefined;

  constructor(playback: Playback<MinesTypes>) {
    this.#playback = playback;
  }

  /** Undefined where no note has a move to show. Each note's pages start folded. */
  get unfolding(): Unfolding | undefined {
    const { notes, view } = this.#playback;
    const hint = notes.findLast(({ marks }) => marks)?.marks as Hint | undefined;
    if (hint !== this.#shown?.hint) {
      this.#shown = hint && { hint, unfolding: Unfolding.folded(hintPages(hint, view)) };
    }
    return this.#shown?.unfolding;
  }

  /** Carries out a key's command, if it turns a page. */
  run(command: string): void {
    if (command === 'hint') this.unfolding?.forward();
    if (command === 'hintBack') this.unfolding?.back();
  }
}
