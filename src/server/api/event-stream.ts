import type { ServerResponse } from 'node:http';
import { LIMITS } from '../../protocol/limits.ts';
import { HEADERS } from './answer.ts';

const STREAM_HEADERS = {
  ...HEADERS,
  'Content-Type': 'text/event-stream',
  // These ask a proxy neither to compress the events nor to gather them.
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
  Connection: 'close',
};

/** An answer that goes on. Writing never waits: a reader who falls far behind is cut off. */
export class EventStream {
  readonly #response: ServerResponse;

  constructor(response: ServerResponse) {
    this.#response = response;
  }

  get isClosed(): boolean {
    return this.#response.destroyed || this.#response.writableEnded;
  }

  /** Sends the headers and the first text. */
  begin(text: string): void {
    // Without chunks, each event is one write.
    this.#response.removeHeader('Transfer-Encoding');
    this.#response.writeHead(200, STREAM_HEADERS).write(text);
  }

  send(text: string): void {
    if (this.isClosed) return;
    if (this.#response.writableLength > LIMITS.unreadBytes) this.#response.destroy();
    else this.#response.write(text);
  }

  /** It does not wait for a reader who is behind. */
  end(): void {
    const response = this.#response;
    response.end();
    setImmediate(() => response.writableFinished || response.destroy());
  }

  onClose(closed: () => void): void {
    if (this.isClosed) closed();
    else this.#response.once('close', closed);
  }
}
