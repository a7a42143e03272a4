import { REPEAT_MS } from './held-key.ts';

type Task = () => unknown;

/** A second press, which waits a moment to see whether its key is only being held. */
export class WaitingPress {
  readonly #enqueue: (task: Task) => void;
  #timer: NodeJS.Timeout | undefined;
  #task: Task | undefined;

  constructor(enqueue: (task: Task) => void) {
    this.#enqueue = enqueue;
  }

  /** One that follows another at once shows a held key, and neither runs. */
  begin(task: Task): void {
    this.#task = this.#timer ? undefined : task;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const due = this.#take();
      if (due) this.#enqueue(due);
    }, REPEAT_MS);
  }

  /** Other input shows that the key has come up, and must not overtake its press. */
  settle(): unknown {
    return this.#take()?.();
  }

  #take(): Task | undefined {
    const task = this.#task;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#task = undefined;
    return task;
  }
}
