import type { Clock } from '../../core/clock.ts';
import type { RoomLink } from '../../core/room/link.ts';
import type { Instant, RoomView } from '../../core/room/types.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { RoomStream } from '../../protocol/room-stream.ts';
import { type Connection, LeaderboardError, openStream } from '../api.ts';

/** A stream that has said nothing for this long is dead, though its socket may not know. */
const SILENCE_MS = 2.5 * LIMITS.heartbeatMs;

const RETRY_MS = { first: 100, longest: 3000 };

/** A server in a player's program that is out of reach for this long is taken to have been quit. */
export const HOST_GONE_MS = 20_000;

export function retryDelay(failures: number, error: unknown): number {
  const asked = error instanceof LeaderboardError ? error.retryAfterMs : undefined;
  return asked ?? Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** failures);
}

export function isFinal(error: unknown): error is LeaderboardError {
  return error instanceof LeaderboardError && !error.isTemporary;
}

/** Keeps a room's view up to date, through as many streams as that takes. */
export class RoomFeed {
  view: RoomView;
  connection: RoomLink['connection'] = 'live';
  /** Whether the server itself has said that the room is gone. Until then it may come back. */
  hasEnded = false;
  readonly #code: string;
  readonly #clock: Clock;
  readonly #changed: () => void;
  #stream = this.#newStream();
  #token: string | undefined;
  #stop: (() => void) | undefined;
  /** What to add to this device's clock for the server's. */
  #offsetMs: number;
  #isOffsetSure = false;
  #isServerTemporary = false;
  #lostAt = 0;

  constructor(code: string, view: RoomView, clock: Clock, changed: () => void) {
    this.view = view;
    this.#code = code;
    this.#clock = clock;
    this.#changed = changed;
    this.#offsetMs = Date.now() - clock.now();
  }

  get isListening(): boolean {
    return this.#stop !== undefined;
  }

  now(): Instant {
    return this.#clock.now() + this.#offsetMs;
  }

  listen(server: Connection, failures = 0): void {
    this.stop();
    // Another caller sees another view, which the changes to this one would not give.
    if (server.token !== this.#token) this.#stream = this.#newStream();
    this.#token = server.token;
    const cutOff = new AbortController();
    let cancelTimer = () => {};
    let isStopped = false;
    this.#stop = () => {
      isStopped = true;
      cancelTimer();
      cutOff.abort();
    };
    const expectMore = () => {
      cancelTimer();
      cancelTimer = this.#clock.after(SILENCE_MS, () => cutOff.abort());
    };
    const retry = (error?: unknown) => {
      if (isStopped) return;
      cancelTimer();
      cutOff.abort();
      if (isFinal(error)) return this.#end();
      const wasLive = this.connection === 'live';
      if (wasLive) this.#lostAt = this.#clock.now();
      const tries = wasLive ? 0 : failures + 1;
      cancelTimer = this.#clock.after(retryDelay(tries, error), () => this.listen(server, tries));
      this.#become(this.#hasHostGone ? 'gone' : 'reconnecting');
    };
    expectMore();
    this.#read({ ...server, signal: cutOff.signal }, expectMore).then(retry, retry);
  }

  stop(): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  get #hasHostGone(): boolean {
    return this.#isServerTemporary && this.#clock.now() - this.#lostAt >= HOST_GONE_MS;
  }

  #end(): void {
    this.hasEnded = true;
    this.stop();
    this.#become('gone');
  }

  async #read(server: Connection, heard: () => void): Promise<void> {
    const request = { params: { code: this.#code } };
    const body = await openStream(server, 'roomEvents', request, this.#stream.resumeHeaders);
    const [reader, decoder, take] = [body.getReader(), new TextDecoder(), this.#stream.begin()];
    this.#isOffsetSure = false;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (server.signal?.aborted) return;
      heard();
      take(decoder.decode(part.value, { stream: true }));
      this.#become('live');
    }
  }

  /** The events that come in one piece are shown as one change. */
  #become(connection: RoomLink['connection']): void {
    this.connection = connection;
    this.#changed();
  }

  #newStream(): RoomStream {
    return new RoomStream({
      view: (view) => {
        if (view.seq >= this.view.seq) this.view = view;
      },
      // Lag only makes the server's clock seem behind, so the most advanced reading is the best.
      clock: (now) => {
        const offsetMs = now - this.#clock.now();
        this.#offsetMs = this.#isOffsetSure ? Math.max(this.#offsetMs, offsetMs) : offsetMs;
        this.#isOffsetSure = true;
      },
      temporary: () => {
        this.#isServerTemporary = true;
      },
    });
  }
}
