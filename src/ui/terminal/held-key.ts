/** A key that is held waits up to this long before its first repeat, and then repeats quickly. */
export const FIRST_REPEAT_MS = 700;
export const REPEAT_MS = 150;

/**
 * Tells the repeats of a held key from a fresh press. A terminal reports no releases, so the only
 * sign is the same key coming again with no pause.
 */
export class HeldKey {
  #key: string | undefined;
  #pressedAt = 0;
  #lastAt = 0;

  /** Notes a key, and says whether it may still be the one that was held before. */
  isRepeat(key: string, now: number): boolean {
    const unbroken = now - this.#lastAt < REPEAT_MS || now - this.#pressedAt < FIRST_REPEAT_MS;
    const repeats = key === this.#key && unbroken;
    this.#lastAt = now;
    if (!repeats) this.pressed(key, now);
    return repeats;
  }

  /** Notes a key that may be the start of a hold. */
  pressed(key: string, now: number): void {
    this.#key = key;
    this.#pressedAt = now;
    this.#lastAt = now;
  }
}
