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
  #unsent = '';

  constructor(response: ServerResponse) {
    this.#response = response;
  }

  get isClosed(): boolean {
    return this.#response.destroyed || this.#response.writableEnded;
  }

  /** Sends the headers, the first text, and whatever has been added. */
  begin(text: string): void {
    // Without chunks, each event is one write.
    this.#response.removeHeader('Transfer-Encoding');
    this.#response.writeHead(200, STREAM_HEADERS).write(text + this.#unsent);
    this.#unsent = '';
  }

  add(text: string): void {
    this.#unsent += text;
  }

  /** Sends what has been added, and says whether there was any. */
  flush(): boolean {
    const text = this.#unsent;
    if (text === '' || this.isClosed) return false;
    this.#unsent = '';
    // With no chunks to frame, the response has nothing to add but its own cost.
    const line = this.#response.socket ?? this.#response;
    if (line.writableLength > LIMITS.unreadBytes) this.#response.destroy();
    else line.write(text);
    return true;
  }

  /** It does not wait for a reader who is behind. */
  end(): void {
    const response = this.#response;
    this.flush();
    response.end();
    setImmediate(() => response.writableFinished || response.destroy());
  }

  onClose(closed: () => void): void {
    if (this.isClosed) closed();
    else this.#response.once('close', closed);
  }
}
