import type { Clock } from '../core/clock.ts';

/** Time to notice a sentence, and then to read each of its characters. */
const READING_MS = { base: 3000, character: 45 };

/** A wait that is shorter than this is not worth a word. */
const PATIENCE_MS = 1000;

export interface Notice {
  readonly text: string;
  /** Whether it stays until it is withdrawn or dismissed. */
  readonly lasts: boolean;
}

/** What the player is told that belongs to no one screen. */
export class Notices {
  /** Oldest first. */
  list: readonly Notice[] = [];
  readonly #clock: Clock;
  readonly #listeners = new Set<() => void>();
  readonly #timers = new Map<Notice, () => void>();
  #print: ((text: string) => void) | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** An answer or a confirmation, which goes by itself. */
  say(text: string): Notice {
    const notice = this.#add({ text, lasts: false });
    if (this.#print) return notice;
    const readingMs = READING_MS.base + READING_MS.character * text.length;
    this.#timers.set(
      notice,
      this.#clock.after(readingMs, () => this.remove(notice)),
    );
    return notice;
  }

  /** Something that is so for now, or must not be missed. Remove it when it stops being true. */
  hold(text: string): Notice {
    return this.#add({ text, lasts: true });
  }

  /** Holds a notice while slow work is waited for. A face that prints lines just waits. */
  async during<T>(text: string, work: Promise<T>): Promise<T> {
    if (this.#print) return work;
    let notice: Notice | undefined;
    const cancel = this.#clock.after(PATIENCE_MS, () => {
      notice = this.hold(text);
    });
    try {
      return await work;
    } finally {
      cancel();
      this.remove(notice);
    }
  }

  remove(notice: Notice | undefined): void {
    if (!notice || !this.list.includes(notice)) return;
    this.#timers.get(notice)?.();
    this.#timers.delete(notice);
    this.#become(this.list.filter((each) => each !== notice));
  }

  subscribe(changed: () => void): () => void {
    this.#listeners.add(changed);
    return () => this.#listeners.delete(changed);
  }

  /** For a face that prints lines, and can take none back. */
  printWith(print: (text: string) => void): void {
    this.#print = print;
    for (const notice of this.list) {
      this.remove(notice);
      print(notice.text);
    }
  }

  #add(notice: Notice): Notice {
    this.remove(this.list.find(({ text }) => text === notice.text));
    if (this.#print) this.#print(notice.text);
    else this.#become([...this.list, notice]);
    return notice;
  }

  #become(list: Notice[]): void {
    this.list = list;
    for (const changed of this.#listeners) changed();
  }
}
