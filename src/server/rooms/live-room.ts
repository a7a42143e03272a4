import { setImmediate } from 'node:timers/promises';
import type { Person, RoomRequest, Ruling } from '../../core/room/events.ts';
import type { RoomGames } from '../../core/room/rules.ts';
import { dealRound } from '../../core/room/settings.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { heartbeat } from '../../protocol/room-stream.ts';
import { notFound } from '../api-error.ts';
import { isConflict } from '../database/open.ts';
import type { Instant, Store } from '../database/store.ts';
import { secretRandom } from '../referee/dealing.ts';
import { Audience, type Follower } from './audience.ts';
import type { EventWriter } from './event-writer.ts';
import { holdStream, releaseStream } from './presence.ts';
import { eventsUpTo, type Resumption } from './resuming.ts';
import { RoomCopy } from './room-copy.ts';
import { EVENTS_AT_ONCE, eventsAfter, type StoredEvent } from './room-log.ts';
import { storeEvent } from './storing.ts';

/** Timers are set no further ahead than this, and set again. */
const LONGEST_WAIT_MS = 60_000;
const RETRY_MS = 1000;
/** A computer that races alone makes all of its moves at once, and must let requests in. */
const DUE_AT_ONCE = 50;

/** What a room that is past its limit of events still takes. */
const FINISHING = new Set<RoomRequest['type']>(['move', 'begin', 'leave', 'end', 'away', 'back']);

/** What the rooms of one server have in common. */
export interface RoomServices {
  store: Store;
  games: RoomGames;
  writer: EventWriter;
  /** Called once an event is committed. */
  stored(code: string): void;
  /** Takes a failure of work that no request is waiting for. */
  failed(error: unknown): void;
}

export type Answered = Omit<Ruling, 'event'> & { seq: number };

/**
 * A room on this server. Its tasks run one at a time, so none sees an event that is not committed.
 * Any other server may run the same room: the rows are the truth, and a copy is only ever behind.
 */
export class LiveRoom {
  readonly code: string;
  readonly audience = new Audience();
  usedAt: Instant;
  readonly #services: RoomServices;
  #copy: RoomCopy | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #timer: { at: Instant; handle: NodeJS.Timeout } | undefined;
  #isClosed = false;
  #willRefresh = false;

  constructor(code: string, services: RoomServices) {
    this.code = code;
    this.#services = services;
    this.usedAt = services.store.now();
  }

  /** As far as this server knows. It is for decisions that can bear to be a moment out of date. */
  get known() {
    return this.#copy?.room;
  }

  /** Gives the room as it stands now. Throws if there is none. */
  read<T>(look: (copy: RoomCopy) => T | Promise<T>): Promise<T> {
    return this.#run(async () => look(await this.#current()));
  }

  /** `id` is the sender's own for a command that may be sent again. A move has its id within. */
  ask(person: Person, request: RoomRequest, id?: string): Promise<Answered> {
    return this.#run(() => this.#answer(person, request, id && `${person} ${id}`));
  }

  /** Catches up with what other servers have added. */
  refresh(): void {
    if (!this.#copy || this.#willRefresh) return;
    this.#willRefresh = true;
    this.#run(() => {
      this.#willRefresh = false;
      return this.#current();
    }).catch(this.#services.failed);
  }

  /** Takes events that have been read for it. It may have come by some of them meanwhile. */
  hear(events: StoredEvent[]): void {
    this.#run(async () => {
      const copy = this.#copy;
      for (const event of events) {
        if (copy?.room.seq !== event.seq - 1) continue;
        copy.apply(event);
        this.#publish(copy, event);
      }
    }).catch(this.#services.failed);
  }

  follow(follower: Follower, resumption: Resumption): Promise<void> {
    return this.read(async (copy) => {
      const { store, failed } = this.#services;
      await this.#welcome(follower);
      const view = copy.viewFor(follower.person);
      const missed = await eventsUpTo(view, resumption, this.#services);
      follower.stream.begin(heartbeat(store.now()) + missed);
      this.audience.add(follower, view);
      follower.stream.onClose(() => {
        this.audience.remove(follower);
        this.usedAt = store.now();
        if (follower.person && !this.#isClosed) releaseStream(store, follower.id).catch(failed);
      });
      if (this.#isClosed) this.audience.dismiss();
    });
  }

  /** Ends its streams and timers. Settles once the tasks under way are done. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer?.handle);
    this.audience.dismiss();
    await this.#queue;
  }

  #run<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task);
    this.#queue = done.then(
      () => this.#setTimer(0),
      () => this.#setTimer(RETRY_MS),
    );
    return done;
  }

  /** An event is tried on the copy as it is, since the key of its row tells if that was behind. */
  async #answer(person: Person, request: RoomRequest, command?: string): Promise<Answered> {
    const { store, games } = this.#services;
    const copy = this.#copy ?? (await this.#catchUp());
    const { room } = copy;
    for (;;) {
      const now = await this.#passTime(copy);
      if (command && copy.hasTaken(command)) return { refusal: null, seq: room.seq };
      let ruling = room.judge(person, request, now);
      if (ruling.refusal === 'undealt') {
        const deal = dealRound(games, room.settings, secretRandom);
        ruling = room.judge(person, request, store.now(), deal);
      }
      const { event, ...answer } = ruling;
      if (event && room.seq >= LIMITS.roomEvents && !FINISHING.has(request.type)) {
        return { refusal: 'worn-out', seq: room.seq };
      }
      const judgedAt = room.seq;
      if (!event) await this.#catchUp();
      const stands = event ? await this.#add(copy, { ...event, command }) : room.seq === judgedAt;
      if (stands) return { ...answer, seq: room.seq };
    }
  }

  async #current(): Promise<RoomCopy> {
    const copy = await this.#catchUp();
    await this.#passTime(copy);
    return copy;
  }

  /** Adds every event that time has brought, and gives the time that it got to. */
  async #passTime(copy: RoomCopy): Promise<Instant> {
    for (let count = 1; ; count++) {
      const now = this.#services.store.now();
      const due = copy.room.due(now);
      if (!due) return now;
      await this.#add(copy, due);
      if (count % DUE_AT_ONCE === 0) await setImmediate();
    }
  }

  /** False if another server's event came first. The copy has then caught up with that. */
  async #add(copy: RoomCopy, event: StoredEvent): Promise<boolean> {
    const services = this.#services;
    const isAdded = await storeEvent(services, this.code, copy, event).catch((error: unknown) => {
      // A row is refused when its room has been cleared.
      if (isConflict(error) || copy.room.seq === event.seq) this.#discard();
      throw isConflict(error) ? notFound('room') : error;
    });
    if (isAdded) {
      services.stored(this.code);
      this.#publish(copy, event);
    } else await this.#catchUp();
    return isAdded;
  }

  async #catchUp(): Promise<RoomCopy> {
    const { store, games } = this.#services;
    let copy = this.#copy;
    for (;;) {
      const events = await eventsAfter(store, this.code, copy?.room.seq ?? 0);
      for (const event of events) {
        if (copy) copy.apply(event);
        else copy = new RoomCopy(games, event);
        this.#publish(copy, event);
      }
      if (!copy) throw notFound('room');
      if (events.length < EVENTS_AT_ONCE) break;
      await setImmediate();
    }
    this.#copy = copy;
    return copy;
  }

  #publish(copy: RoomCopy, { type }: StoredEvent): void {
    if (this.audience.size === 0) return;
    this.audience.show(copy);
    if (type !== 'away') return;
    // Another server may have found someone away just as they arrived here.
    const away = copy.room.people.filter(({ isAway }) => isAway).map(({ person }) => person);
    for (const follower of this.audience.followers) {
      if (follower.person === null || !away.includes(follower.person)) continue;
      this.#run(() => this.#welcome(follower)).catch(this.#services.failed);
    }
  }

  async #welcome({ id, person, stream }: Follower): Promise<void> {
    if (person === null || stream.isClosed) return;
    await holdStream(this.#services.store, id, this.code, person);
    await this.#answer(person, { type: 'back' });
  }

  /** The next task reads the room afresh, and its followers come back by themselves. */
  #discard(): void {
    this.#copy = undefined;
    this.audience.dismiss();
  }

  #setTimer(leastMs: number): void {
    const at = this.known?.wakeAt;
    // A timer that is early only sets the next, so most moves need not touch it.
    if (at === undefined || this.#isClosed || (this.#timer && this.#timer.at <= at)) return;
    clearTimeout(this.#timer?.handle);
    const wake = () => {
      this.#timer = undefined;
      this.refresh();
    };
    const waitMs = Math.min(at - this.#services.store.now(), LONGEST_WAIT_MS);
    this.#timer = { at, handle: setTimeout(wake, Math.max(leastMs, waitMs)).unref() };
  }
}
