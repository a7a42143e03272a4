import { isConflict } from '../database/open.ts';
import { inBatches, type Store } from '../database/store.ts';
import { type Addition, addEvents } from './room-log.ts';

interface Waiting extends Addition {
  resolve(isAdded: boolean): void;
  reject(error: unknown): void;
}

/**
 * Stores the events of one turn of the event loop with one statement. The busier a server is, the
 * longer its turns, and so the less each event costs it.
 */
export class EventWriter {
  readonly #store: Store;
  #waiting: Waiting[] = [];

  constructor(store: Store) {
    this.#store = store;
  }

  /** False if another server was quicker. */
  add(addition: Addition): Promise<boolean> {
    if (this.#waiting.length === 0) setImmediate(() => this.#flush());
    return new Promise((resolve, reject) => this.#waiting.push({ ...addition, resolve, reject }));
  }

  #flush(): void {
    // In order, so that two servers cannot each wait for the other.
    const all = this.#waiting.sort((one, other) => one.code.localeCompare(other.code, 'en'));
    this.#waiting = [];
    for (const batch of inBatches(all)) void this.#write(batch);
  }

  async #write(batch: Waiting[]): Promise<void> {
    try {
      const added = await addEvents(this.#store, batch);
      for (const [index, { resolve }] of batch.entries()) resolve(added[index]);
    } catch (error) {
      // One room that has been cleared must not fail the others.
      const isOneAtFault = batch.length > 1 && isConflict(error);
      for (const each of batch) {
        if (isOneAtFault) void this.#write([each]);
        else each.reject(error);
      }
    }
  }
}
