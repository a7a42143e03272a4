import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { ROOM_LIMITS } from '../../src/core/room/limits.ts';
import type { RoomView } from '../../src/core/room/types.ts';
import { randomId } from '../../src/core/system.ts';
import { RoomStream } from '../../src/protocol/room-stream.ts';
import type { RouteName } from '../../src/protocol/routes.ts';
import type { Database } from '../../src/server/database/store.ts';
import { LOOPBACK, listen } from '../../src/server/listen.ts';
import { sweepAll } from '../../src/server/sweep.ts';
import { Device, type Fetch } from './api.ts';
import { unfoundSets } from './cards.ts';
import { freshSqlite } from './databases.ts';
import { openLeaderboard } from './leaderboard.ts';

export type RoomServer = Awaited<ReturnType<typeof startRooms>>;
type Options = Parameters<typeof openLeaderboard>[1];

/** The true time, until a test moves it on. */
function runningClock() {
  let aheadMs = 0;
  return {
    get now() {
      return Date.now() + aheadMs;
    },
    set now(time: number) {
      aheadMs = time - Date.now();
    },
  };
}

/**
 * A leaderboard with rooms, in this process and on loopback. `startServe` gives the real command.
 * It polls and sweeps only when a test skips time.
 */
export async function startRooms(database?: string, options: Options = {}) {
  const location = database ?? (await freshSqlite());
  const board = await openLeaderboard(location, { clock: runningClock(), ...options });
  const { server, url } = await listen(board.app, { host: LOOPBACK, port: 0 });
  onTestFinished(async () => {
    await board.rooms.stop();
    server.closeAllConnections();
    await once(server.close(), 'close');
  });
  const ask: Fetch = (path, init) => fetch(new URL(path, url), init);
  return {
    ...board,
    url,
    fetch: ask,
    /** With no socket, and so not for a stream. */
    fetchDirectly: board.fetch,
    guest: new Device(ask),
    /** A second server, with the same database and clock. */
    another: () => startRooms(location, { ...options, clock: board.clock }),
    /** Moves the clock on, such as past a countdown, and does all that the time brings. */
    async skip(ms: number) {
      board.clock.now += ms;
      await board.rooms.renew();
      await board.rooms.poll();
      await sweepAll(board.rooms, board.referee);
    },
  };
}

export async function guestOf({ guest }: { guest: Device }, name: string): Promise<Device> {
  return new Device(guest.fetch, (await guest.ask('addGuest', { body: { name } })).token);
}

/** One device's dealings with one room, by plain requests. */
export class Member {
  readonly device: Device;
  readonly code: string;

  constructor(device: Device, code: string) {
    this.device = device;
    this.code = code;
  }

  static async open(device: Device, settings: object = {}): Promise<Member> {
    const body = { game: 'set', mode: 'shared', level: 'untimed', ...settings };
    return new Member(device, (await device.ask('openRoom', { body })).code);
  }

  /** Another device joins this room. */
  async bring(device: Device): Promise<Member> {
    const other = new Member(device, this.code);
    await other.ask('joinRoom');
    return other;
  }

  /** The same device, at another server of the same database. */
  at(server: { fetch: Fetch }): Member {
    return new Member(this.device.at(server), this.code);
  }

  /** The same room, with no token. */
  get spectator(): Member {
    return new Member(new Device(this.device.fetch), this.code);
  }

  ask<Name extends RouteName>(name: Name, body: object = {}, params = {}) {
    return this.device.ask(name, { params: { code: this.code, ...params }, body });
  }

  send(name: RouteName, body: object = {}, headers = {}) {
    return this.device.send(name, { params: { code: this.code }, body, headers });
  }

  refusal(name: RouteName, body: object = {}) {
    return this.device.refusal(name, { params: { code: this.code }, body });
  }

  look() {
    return this.ask('room');
  }

  async move(action: object, id = randomId()) {
    return (await this.ask('move', { id, action })).refusal;
  }

  /** Opens a stream, and waits for its first view. */
  async follow(): Promise<Following> {
    const following = new Following();
    await following.connect(this);
    await following.reaches(1);
    return following;
  }
}

/** What a reader has had of a room's streams. */
export class Following {
  text = '';
  readonly views: RoomView[] = [];
  /** Settles when the latest stream is over. */
  ended: Promise<void> = Promise.resolve();
  readonly #stream = new RoomStream({ view: (view) => this.views.push(view) });
  #reader: ReadableStreamDefaultReader<string> | undefined;

  get view(): RoomView {
    return this.views.at(-1);
  }

  /** It carries on from the last stream, if there was one. */
  async connect(member: Member): Promise<void> {
    const response = await member.send('roomEvents', {}, this.#stream.resumeHeaders);
    expect(response.status).toBe(200);
    this.#reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    this.ended = this.#read(this.#reader);
  }

  async reaches(seq: number): Promise<void> {
    await expect.poll(() => this.view?.seq ?? 0).toBeGreaterThanOrEqual(seq);
  }

  async close(): Promise<void> {
    await this.#reader?.cancel().catch(() => undefined);
    await this.ended;
  }

  async #read(reader: ReadableStreamDefaultReader<string>): Promise<void> {
    const take = this.#stream.begin();
    for (;;) {
      const { value } = await reader.read().catch(() => ({ value: undefined }));
      if (value === undefined) return;
      this.text += value;
      take(value);
    }
  }
}

/** A room of people who have guests' tokens, with its game under way. The first is the host. */
export async function gameOf(server: RoomServer, names: string[], settings?: object) {
  const devices = [];
  for (const name of names) devices.push(await guestOf(server, name));
  return gameAmong(server, devices, settings);
}

export async function gameAmong(server: RoomServer, devices: Device[], settings?: object) {
  const members = [await Member.open(devices[0], settings)];
  for (const device of devices.slice(1)) members.push(await members[0].bring(device));
  await members[0].ask('startRound');
  await server.skip(ROOM_LIMITS.countdownMs);
  return members;
}

export const claimIn = ({ view }: RoomView) => ({ type: 'claim', cards: unfoundSets(view)[0] });

/** Takes every set that is left on a player's table. */
export async function takeAllSets(member: Member): Promise<void> {
  for (let room = await member.look(); !room.play.outcome; room = await member.look()) {
    expect(await member.move(claimIn(room))).toBeNull();
  }
}

/** A room's log as the database has it, secrets and all. */
export async function storedEvents(db: Database, code: string) {
  const events = db.selectFrom('room_events').select('event').where('code', '=', code);
  return (await events.orderBy('seq').execute()).map(({ event }) => JSON.parse(event));
}
