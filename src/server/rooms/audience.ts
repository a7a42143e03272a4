import type { Person } from '../../core/room/events.ts';
import type { RoomView } from '../../core/room/types.ts';
import { type KnownEdits, streamEvent } from '../../protocol/room-stream.ts';
import type { EventStream } from '../api/event-stream.ts';
import type { RoomCopy } from './room-copy.ts';

/** A write costs more than an event does, so the events of this long after one go together. */
const REST_MS = 15;

export interface Follower {
  readonly id: string;
  /** Null for one who sent no token. */
  readonly person: Person | null;
  readonly stream: EventStream;
}

/** The streams of one room on this server, each with the view that it was last brought to. */
export class Audience {
  readonly #views = new Map<Follower, RoomView>();
  #rest: NodeJS.Timeout | undefined;

  get size(): number {
    return this.#views.size;
  }

  get followers(): Follower[] {
    return [...this.#views.keys()];
  }

  add(follower: Follower, view: RoomView): void {
    this.#views.set(follower, view);
  }

  remove(follower: Follower): void {
    this.#views.delete(follower);
  }

  show(copy: RoomCopy): void {
    const known: KnownEdits = new Map();
    for (const [follower, before] of this.#views) {
      const view = copy.viewFor(follower.person);
      this.#views.set(follower, view);
      follower.stream.add(streamEvent(before, view, known));
    }
    if (!this.#rest) this.#flush();
  }

  sendAll(text: string): void {
    for (const { stream } of this.#views.keys()) stream.add(text);
    if (!this.#rest) this.#flush();
  }

  dismiss(): void {
    for (const { stream } of this.#views.keys()) stream.end();
    this.#views.clear();
  }

  #flush(): void {
    let hasSent = false;
    for (const { stream } of this.#views.keys()) hasSent = stream.flush() || hasSent;
    this.#rest = hasSent ? setTimeout(() => this.#flush(), REST_MS).unref() : undefined;
  }
}
