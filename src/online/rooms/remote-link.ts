import type { Clock } from '../../core/clock.ts';
import type { GameRecord } from '../../core/record.ts';
import { InputError } from '../../core/result.ts';
import type { RoomLink } from '../../core/room/link.ts';
import type { Instant, PlayerId, RoomCommand, RoomView } from '../../core/room/types.ts';
import { randomId } from '../../core/system.ts';
import type { GameId } from '../../games/registry.ts';
import { type Connection, call } from '../api.ts';
import { isFinal, RoomFeed, retryDelay } from './room-feed.ts';

interface Reply {
  refusal?: string | null;
  /** A view from this one on shows what the command did. */
  seq?: number;
}

const PLAIN_ROUTES = {
  join: 'joinRoom',
  leave: 'leaveRoom',
  begin: 'beginTry',
  start: 'startRound',
  end: 'endRound',
} as const;

/** A room on a server. Commands go one at a time, and each is sent again until it is answered. */
export class RemoteLink implements RoomLink {
  readonly #code: string;
  readonly #clock: Clock;
  readonly #feed: RoomFeed;
  readonly #subscribers = new Set<() => void>();
  readonly #closing = new AbortController();
  #server: Connection;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(server: Connection, code: string, view: RoomView, clock: Clock) {
    this.#server = server;
    this.#code = code;
    this.#clock = clock;
    this.#feed = new RoomFeed(code, view, clock, () => this.#publish());
    server.signal?.addEventListener('abort', () => this.close(), { signal: this.#closing.signal });
    this.wake();
  }

  get view(): RoomView {
    return this.#feed.view;
  }

  get connection(): RoomLink['connection'] {
    return this.#feed.connection;
  }

  get mayComeBack(): boolean {
    return !this.#feed.hasEnded;
  }

  /** Who is calling, and where. */
  get server(): Connection {
    return { ...this.#server, signal: this.#closing.signal };
  }

  now(): Instant {
    return this.#feed.now();
  }

  async send(command: RoomCommand): Promise<string | null> {
    const { round } = this.view;
    const answered = this.#sending.then(() => this.#deliver(command, round));
    this.#sending = answered.catch(() => undefined);
    const { refusal = null, seq = 0 } = await answered;
    await this.#until(() => this.view.seq >= seq || !this.#feed.isListening);
    return refusal;
  }

  /** For one who has watched, and has now taken a seat. */
  async become(server: Connection): Promise<void> {
    this.#server = server;
    this.#feed.listen(server);
    await this.#until(() => this.view.you !== null || this.connection !== 'live');
  }

  async record(round: number, player: PlayerId): Promise<GameRecord | null> {
    const params = { code: this.#code, round, player };
    const { record } = await call(this.server, 'roomRecord', { params });
    return record as GameRecord | null;
  }

  subscribe(changed: () => void): () => void {
    this.#subscribers.add(changed);
    return () => this.#subscribers.delete(changed);
  }

  sleep(): void {
    this.#feed.stop();
    this.#publish();
  }

  wake(): void {
    if (!this.#closing.signal.aborted && !this.#feed.hasEnded) this.#feed.listen(this.#server);
  }

  close(): void {
    this.#closing.abort();
    this.sleep();
  }

  get #isOver(): boolean {
    return this.#closing.signal.aborted || this.connection === 'gone';
  }

  async #deliver(command: RoomCommand, round: number): Promise<Reply> {
    const id = command.type === 'move' ? command.id : randomId();
    for (let failures = 0; ; failures++) {
      await this.#until(() => this.connection === 'live');
      if (this.#isOver) return { refusal: this.#feed.hasEnded ? 'gone' : 'unsent' };
      // A move that has waited through the end of its game is not for the next one.
      if (command.type === 'move' && this.view.round !== round) return { refusal: 'unsent' };
      try {
        return await this.#post(command, id);
      } catch (error) {
        if (isFinal(error) && error.status === 400) throw new InputError(error.message);
        if (isFinal(error) && error.code === 'bad-settings') throw new InputError(error.message);
        if (isFinal(error)) return { refusal: error.status === 404 ? 'gone' : error.code };
        await this.#pause(retryDelay(failures, error));
      }
    }
  }

  #post(command: RoomCommand, id: string): Promise<Reply> {
    const { server } = this;
    const params = { code: this.#code };
    const request = <Body>(body: Body) => ({ params, body: { ...body, id } });
    switch (command.type) {
      case 'move':
        return call(server, 'move', request({ action: command.action }));
      case 'react':
        return call(server, 'react', request({ reaction: command.reaction }));
      case 'change': {
        const settings = { ...command.settings, game: command.settings.game as GameId | undefined };
        return call(server, 'changeRoom', request({ settings }));
      }
      case 'remove':
        return call(server, 'removePlayer', request({ player: command.player }));
      case 'addComputer':
        return call(server, 'addComputer', request({ pace: command.pace }));
      default:
        return call(server, PLAIN_ROUTES[command.type], request({}));
    }
  }

  async #pause(delayMs: number): Promise<void> {
    let hasPassed = false;
    const cancel = this.#clock.after(delayMs, () => {
      hasPassed = true;
      this.#publish();
    });
    await this.#until(() => hasPassed);
    cancel();
  }

  /** Nothing is waited for once the link is over. */
  #until(isSo: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = () => {
        if (!this.#isOver && !isSo()) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  #publish(): void {
    for (const changed of this.#subscribers) changed();
  }
}
