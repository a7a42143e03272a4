import { messageOf, UserFacingError } from '../core/result.ts';
import type { History } from '../history/history.ts';
import type { Notice, Notices } from './notices.ts';

type Work<T> = (history: History) => Promise<T>;

export class OutOfReachError extends UserFacingError {
  constructor(cause: unknown) {
    super(`Your history is out of reach: ${messageOf(cause)}.`, { cause });
  }
}

/** Stands between play and a history that may fail, so that the game always goes on. */
export class HistoryGuard {
  readonly #history: History;
  readonly #notices: Notices;
  readonly #unstored: Work<unknown>[] = [];
  #failure: { notice: Notice; isOfWriting: boolean } | undefined;
  #retrying: Promise<void> | undefined;

  constructor(history: History, notices: Notices) {
    this.#history = history;
    this.#notices = notices;
  }

  get isBehind(): boolean {
    return this.#unstored.length > 0;
  }

  /** Gives undefined if the history fails. The player hears of that until it works again. */
  async read<T>(work: Work<T>): Promise<T | undefined> {
    return (await this.#attempt(work, false))?.value;
  }

  /** For a screen that has nothing to show without the answer. Throws an OutOfReachError. */
  async need<T>(work: Work<T>): Promise<T> {
    await this.retry();
    try {
      return await this.#run(work, false);
    } catch (error) {
      throw new OutOfReachError(error);
    }
  }

  /** Like `read`, for a write that a later one makes up for. */
  async write<T>(work: Work<T>): Promise<T | undefined> {
    return (await this.#attempt(work, true))?.value;
  }

  /** A write that is kept if it fails, to be tried again in its turn. */
  async store<T>(work: Work<T>): Promise<T | undefined> {
    await this.retry();
    const done = this.isBehind ? undefined : await this.#attempt(work, true);
    if (!done) this.#unstored.push(work);
    return done?.value;
  }

  retry(): Promise<void> {
    this.#retrying ??= this.#storeWaiting().finally(() => {
      this.#retrying = undefined;
    });
    return this.#retrying;
  }

  async #storeWaiting(): Promise<void> {
    while (this.isBehind && (await this.#attempt(this.#unstored[0], true))) this.#unstored.shift();
  }

  async #run<T>(work: Work<T>, writes: boolean): Promise<T> {
    const value = await work(this.#history);
    // A full disk can still be read.
    if (writes || !this.#failure?.isOfWriting) {
      this.#notices.remove(this.#failure?.notice);
      this.#failure = undefined;
    }
    return value;
  }

  async #attempt<T>(work: Work<T>, writes: boolean): Promise<{ value: T } | undefined> {
    try {
      return { value: await this.#run(work, writes) };
    } catch (error) {
      const text = `Deduce cannot save: ${messageOf(error)}. You can still play.`;
      this.#failure ??= { notice: this.#notices.hold(text), isOfWriting: writes };
      this.#failure.isOfWriting ||= writes;
      return undefined;
    }
  }
}
