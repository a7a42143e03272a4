import type { Logger } from 'pino';
import type { RoomGames } from '../../core/room/rules.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { heartbeat } from '../../protocol/room-stream.ts';
import { RecentCallers } from '../accounts/recent-callers.ts';
import { ApiError } from '../api-error.ts';
import { doEach } from '../chores.ts';
import { Notices } from '../database/notices.ts';
import type { Store } from '../database/store.ts';
import { EventWriter } from './event-writer.ts';
import { LiveRoom, type RoomServices } from './live-room.ts';
import {
  forgetStream,
  lapsedStreams,
  peopleFollowing,
  RENEW_MS,
  renewStreams,
} from './presence.ts';
import type { RoomCopy } from './room-copy.ts';
import { eventsAfterEach, lastSeqs } from './room-log.ts';
import { clearsAt, rowOf } from './room-rows.ts';

/** How often the rows are read, in case a notice was lost. */
const POLL_MS = 1000;
/** Each room's heartbeat has its own turn, since all at once would hold up a busy server. */
const BEAT_TURNS = 50;
const BEAT_MS = LIMITS.heartbeatMs / 2 / BEAT_TURNS;
/** A room that nobody has used for this long leaves memory, and the sweep minds its timers. */
const UNUSED_MS = 2 * 60_000;

const isGone = (error: unknown) => error instanceof ApiError && error.status === 404;

/** The rooms that this server has in memory, and the work that keeps them and the rest in order. */
export class LiveRooms {
  readonly store: Store;
  readonly games: RoomGames;
  readonly callers: RecentCallers;
  readonly #services: RoomServices;
  readonly #rooms = new Map<string, LiveRoom>();
  readonly #timers: NodeJS.Timeout[] = [];
  readonly #chores = new Set<Promise<void>>();
  #notices: Notices | undefined;
  #beats = 0;
  #isStopped = false;

  constructor(store: Store, games: RoomGames, log: Logger) {
    this.store = store;
    this.games = games;
    this.callers = new RecentCallers(store);
    this.#services = {
      store,
      games,
      writer: new EventWriter(store),
      stored: (code) => this.#notices?.tell(code),
      failed(error) {
        if (!isGone(error)) log.error({ err: error }, 'work on a room failed');
      },
    };
  }

  /** Trades notices with the other servers of a PostgreSQL, which is quicker than the poll. */
  listen(postgres: string): void {
    this.#notices = new Notices(postgres, (codes) =>
      this.#hear(codes).catch(this.#services.failed),
    );
  }

  /** Starts the work that goes by the clock. */
  start(): void {
    this.#every(POLL_MS, () => this.poll());
    this.#every(RENEW_MS, () => this.renew());
    this.#every(BEAT_MS, async () => this.#beat());
  }

  /** Ends every stream. Requests that are under way can still finish. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    for (const timer of this.#timers) clearInterval(timer);
    this.#notices?.stop();
    await Promise.all([...this.#chores, ...[...this.#rooms.values()].map((room) => room.close())]);
  }

  /** The room with this code, if it is in memory. */
  held(code: string): LiveRoom | undefined {
    const room = this.#rooms.get(code);
    if (!room?.known) return undefined;
    room.usedAt = this.store.now();
    return room;
  }

  async find(code: string): Promise<LiveRoom | undefined> {
    return this.held(code) ?? this.#load(code);
  }

  async #load(code: string): Promise<LiveRoom | undefined> {
    const room = this.#rooms.get(code) ?? new LiveRoom(code, this.#services);
    this.#rooms.set(code, room);
    if (this.#isStopped) void room.close();
    try {
      return await room.read(() => room);
    } catch (error) {
      if (!room.known) this.#drop(room);
      if (isGone(error)) return undefined;
      throw error;
    }
  }

  /** Catches up with other servers, finds who is away, and lets go of rooms that are not in use. */
  async poll(): Promise<void> {
    const rooms = [...this.#rooms.values()];
    const seqs = await lastSeqs(this.store, [...this.#rooms.keys()]);
    for (const room of rooms) {
      const seq = seqs.get(room.code);
      const isUnused = room.audience.size === 0 && room.usedAt < this.store.now() - UNUSED_MS;
      if (seq === undefined || isUnused) this.#drop(room);
      else if (seq > (room.known?.seq ?? seq)) room.refresh();
    }
    await doEach(await lapsedStreams(this.store), async ({ id, code, person }) => {
      if (!(await peopleFollowing(this.store, code)).has(person)) {
        await (await this.find(code))?.ask(person, { type: 'away' });
      }
      await forgetStream(this.store, id);
    });
  }

  /** Tells the other servers that this one's streams are still open. */
  renew(): Promise<void> {
    const followers = [...this.#rooms.values()].flatMap(({ audience }) => audience.followers);
    const ids = followers.filter(({ person }) => person !== null).map(({ id }) => id);
    return renewStreams(this.store, ids);
  }

  /** Ends the games that were left, and clears the rooms that have been kept for long enough. */
  async sweep(): Promise<void> {
    const { db, now } = this.store;
    const due = await db.selectFrom('rooms').select('code').where('look_at', '<=', now()).execute();
    await doEach(due, async ({ code }) => {
      const wasHeld = this.#rooms.has(code);
      const room = this.#isStopped ? undefined : await this.find(code);
      if (!room) return;
      const usedAt = room.usedAt;
      const isCleared = await room.read((copy) => this.#tidy(code, copy));
      const isSpare = !wasHeld && room.audience.size === 0 && room.usedAt === usedAt;
      if (isCleared || isSpare) this.#drop(room);
    });
  }

  /** Says whether it cleared the room. */
  async #tidy(code: string, { room }: RoomCopy): Promise<boolean> {
    const { db, now } = this.store;
    let { look_at } = rowOf(code, room);
    if (clearsAt(room) <= now()) {
      const following = await peopleFollowing(this.store, code);
      if (!room.people.some(({ person }) => following.has(person))) {
        await db.deleteFrom('rooms').where('code', '=', code).execute();
        return true;
      }
      look_at = now() + LIMITS.emptyRoomMs;
    }
    await db.updateTable('rooms').set({ look_at }).where('code', '=', code).execute();
    return false;
  }

  #beat(): void {
    const turn = this.#beats++ % BEAT_TURNS;
    const text = heartbeat(this.store.now());
    for (const { code, audience } of this.#rooms.values()) {
      if (Number.parseInt(code, 36) % BEAT_TURNS === turn) audience.sendAll(text);
    }
  }

  async #hear(codes: string[]): Promise<void> {
    const seqs = new Map<string, number>();
    for (const code of codes) {
      const room = this.#rooms.get(code);
      if (room?.known) seqs.set(code, room.known.seq);
    }
    if (seqs.size === 0) return;
    for (const [code, events] of await eventsAfterEach(this.store, seqs)) {
      this.#rooms.get(code)?.hear(events);
    }
  }

  #drop(room: LiveRoom): void {
    if (this.#rooms.get(room.code) === room) this.#rooms.delete(room.code);
    void room.close();
  }

  /** A chore that is still under way misses its turn. */
  #every(ms: number, chore: () => Promise<void>): void {
    let running: Promise<void> | undefined;
    const timer = setInterval(() => {
      if (running && this.#chores.has(running)) return;
      const done = chore().catch(this.#services.failed);
      running = done;
      this.#chores.add(done);
      void done.then(() => this.#chores.delete(done));
    }, ms);
    this.#timers.push(timer);
  }
}
