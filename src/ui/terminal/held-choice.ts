import { FIRST_REPEAT_MS, REPEAT_MS } from './held-key.ts';

/** They choose, so their repeats would act on whatever they had brought up. */
const CHOOSING_KEYS = ['enter', 'space'];

/** Keys that are closer than this came in one read, and were typed ahead or pasted. */
const SAME_READ_MS = 10;

/** Drops the repeats of Enter and Space. The first looks like a second press, until more follow. */
export class HeldChoice {
  #last = { key: '', atMs: 0 };
  #isHeld = false;
  #doubtful: (() => void)[] = [];
  #timer: NodeJS.Timeout | undefined;

  /** Passes a key on now, a moment later, or never. */
  press(key: string, atMs: number, pass: () => void): void {
    const isAgain = key === this.#last.key && CHOOSING_KEYS.includes(key);
    const gapMs = isAgain ? atMs - this.#last.atMs : Infinity;
    this.#last = { key, atMs };
    const follows = gapMs < REPEAT_MS;
    const isWaiting = this.#doubtful.length > 0;
    this.#isHeld = follows && (this.#isHeld || (isWaiting && gapMs >= SAME_READ_MS));

    if (this.#isHeld) this.#doubtful = [];
    else if (follows && isWaiting) this.#doubtful.push(pass);
    else {
      this.flush();
      if (follows || gapMs > FIRST_REPEAT_MS) pass();
      else this.#waitWith(pass);
    }
  }

  /** Other input must not overtake a key that waits. */
  flush(): void {
    clearTimeout(this.#timer);
    for (const pass of this.#doubtful.splice(0)) pass();
  }

  #waitWith(pass: () => void): void {
    this.#doubtful = [pass];
    this.#timer = setTimeout(() => this.flush(), REPEAT_MS);
  }
}
