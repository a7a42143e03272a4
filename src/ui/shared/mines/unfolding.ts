import type { HintPage } from '../../../games/mines/hint-pages.ts';

/** A hint's pages, and the one that is on show. */
export class Unfolding {
  readonly pages: readonly HintPage[];
  index: number;

  constructor(pages: readonly HintPage[], index = 0) {
    this.pages = pages;
    this.index = index;
  }

  get page(): HintPage {
    return this.pages[this.index];
  }

  forward(): void {
    this.index = Math.min(this.index + 1, this.pages.length - 1);
  }

  back(): void {
    this.index = Math.max(this.index - 1, 0);
  }
}
