import { messageOf } from '../core/result.ts';
import type { FinishedGame } from '../games/summary.ts';
import type { History } from '../history/history.ts';

/** Stands between play and a history that may fail, so that the game always goes on. */
export class HistoryGuard {
  readonly #history: History;
  readonly #notify: (notice: string) => void;
  readonly #unstored: ((history: History) => Promise<boolean>)[] = [];
  #hasWarned = false;

  constructor(history: History, notify: (notice: string) => void) {
    this.#history = history;
    this.#notify = notify;
  }

  /** Gives undefined if the history fails. The player hears of that once. */
  async attempt<T>(work: (history: History) => Promise<T>): Promise<T | undefined> {
    try {
      return await work(this.#history);
    } catch (error) {
      if (!this.#hasWarned) this.#notify(cannotSave(messageOf(error)));
      this.#hasWarned = true;
      return undefined;
    }
  }

  /** False if another session took the game over. A failed write is kept, to be tried again. */
  async finish(id: string, owner: string, game: FinishedGame | null): Promise<boolean> {
    await this.retry();
    const store = (history: History) => history.finish(id, owner, game);
    const held = await this.attempt(store);
    if (held === undefined) this.#unstored.push(store);
    return held !== false;
  }

  async retry(): Promise<void> {
    while (this.#unstored.length > 0 && (await this.attempt(this.#unstored[0])) !== undefined) {
      this.#unstored.shift();
    }
  }
}

export function cannotSave(cause: string): string {
  return `Deduce cannot save: ${cause}. You can still play.`;
}
