import type { HintPage } from '../../../games/mines/telling/hint-pages.ts';

/** A hint's pages, and the one that is on show. */
export class Unfolding {
  readonly pages: readonly HintPage[];
  index: number;
  /** While it is folded, only its answer is marked, beside the words of a result or a review. */
  isFolded = false;
  #folds = false;

  constructor(pages: readonly HintPage[], index = 0) {
    this.pages = pages;
    this.index = index;
  }

  /** A proof that nobody has asked for yet. Going back from its first page folds it again. */
  static folded(pages: readonly HintPage[]): Unfolding {
    const unfolding = new Unfolding(pages);
    unfolding.isFolded = true;
    unfolding.#folds = true;
    return unfolding;
  }

  get page(): HintPage {
    return this.pages[this.isFolded ? this.pages.length - 1 : this.index];
  }

  /** The page's sentence in plain text. */
  get text(): string {
    const parts = this.page.sentence;
    return parts
      .map((part) => (typeof part === 'string' ? part : part.text + part.letter))
      .join('');
  }

  get progress(): string {
    return `${this.index + 1} of ${this.pages.length}`;
  }

  get goesForward(): boolean {
    return this.isFolded || this.index < this.pages.length - 1;
  }

  get goesBack(): boolean {
    return this.index > 0 || (this.#folds && !this.isFolded);
  }

  /** Whether all that is left is to fold it again. */
  get isReadThrough(): boolean {
    return this.#folds && !this.goesForward;
  }

  forward(): void {
    if (this.isReadThrough) {
      this.index = 0;
      this.isFolded = true;
    } else if (this.isFolded) this.isFolded = false;
    else if (this.goesForward) this.index++;
  }

  back(): void {
    if (this.index > 0) this.index--;
    else this.isFolded = this.#folds;
  }
}
