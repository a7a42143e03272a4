import type { Person } from '../../core/room/events.ts';
import type { RoomView } from '../../core/room/types.ts';
import { streamEvent } from '../../protocol/room-stream.ts';
import type { EventStream } from '../api/event-stream.ts';
import type { RoomCopy } from './room-copy.ts';

export interface Follower {
  readonly id: string;
  /** Null for one who sent no token. */
  readonly person: Person | null;
  readonly stream: EventStream;
}

/** The streams of one room on this server, each with the view that it was last brought to. */
export class Audience {
  readonly #views = new Map<Follower, RoomView>();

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

  /** Those who only watch share their views, and so one text does for them all. */
  show(copy: RoomCopy): void {
    const watched = copy.viewFor(null);
    let shared: { before: RoomView; text: string } | undefined;
    for (const [follower, before] of this.#views) {
      const { person, stream } = follower;
      const isSeated = person !== null && copy.room.presenceOf(person) === 'here';
      const view = isSeated ? copy.viewFor(person) : watched;
      this.#views.set(follower, view);
      if (isSeated) stream.send(streamEvent(before, view));
      else {
        if (shared?.before !== before) shared = { before, text: streamEvent(before, view) };
        stream.send(shared.text);
      }
    }
  }

  sendAll(text: string): void {
    for (const { stream } of this.#views.keys()) stream.send(text);
  }

  dismiss(): void {
    for (const { stream } of this.#views.keys()) stream.end();
    this.#views.clear();
  }
}
