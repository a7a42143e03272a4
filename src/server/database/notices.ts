import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { randomId } from '../../core/system.ts';
import { reachPostgres } from './postgres-tls.ts';

const CHANNEL = 'deduce_rooms';
/** A notice takes a lock on the whole database, so those of this long go as one. */
const BATCH_MS = 20;
/** Well within the 8,000 bytes that a notice may hold. */
const KEYS_IN_NOTICE = 500;
const PATIENCE_MS = 10_000;
const RETRY_MS = 1000;

/**
 * Tells the other servers of one PostgreSQL which rows to look at. A notice may be lost, so
 * whoever listens must poll as well. It has a connection of its own, since the pool cuts off any
 * that is silent.
 */
export class Notices {
  readonly #address: string;
  readonly #hear: (keys: string[]) => Promise<void>;
  readonly #sender = randomId();
  readonly #waiting = new Set<string>();
  readonly #heard = new Set<string>();
  #isHearing = false;
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isSending = false;
  #isStopped = false;

  constructor(address: string, hear: (keys: string[]) => Promise<void>) {
    this.#address = address;
    this.#hear = hear;
    void this.#connect();
  }

  /** Call it after the commit. */
  tell(key: string): void {
    if (!this.#client) return;
    this.#waiting.add(key);
    if (!this.#isSending) void this.#send();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    if (this.#client) this.#lose(this.#client);
  }

  async #send(): Promise<void> {
    this.#isSending = true;
    while (this.#waiting.size > 0) {
      const keys = [...this.#waiting].slice(0, KEYS_IN_NOTICE);
      for (const key of keys) this.#waiting.delete(key);
      const payload = [this.#sender, ...keys].join(' ');
      await Promise.all([this.#ask('select pg_notify($1, $2)', CHANNEL, payload), sleep(BATCH_MS)]);
    }
    this.#isSending = false;
  }

  /** Notices that come while the listener is at work are passed on as one. */
  async #pass(): Promise<void> {
    this.#isHearing = true;
    while (this.#heard.size > 0 && !this.#isStopped) {
      const keys = [...this.#heard];
      this.#heard.clear();
      await this.#hear(keys);
    }
    this.#isHearing = false;
  }

  async #connect(): Promise<void> {
    let client: pg.Client | undefined;
    try {
      const config = await reachPostgres(this.#address);
      client = new pg.Client({ ...config, query_timeout: PATIENCE_MS });
      await this.#listen(client);
    } catch {
      if (client) hangUp(client);
      return this.#later(RETRY_MS, () => this.#connect());
    }
    if (this.#isStopped) return hangUp(client);
    this.#client = client;
    this.#later(PATIENCE_MS, () => this.#check());
  }

  async #listen(client: pg.Client): Promise<void> {
    client.on('error', () => this.#lose(client));
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...keys] = payload.split(' ');
      if (sender === this.#sender) return;
      for (const key of keys) this.#heard.add(key);
      if (!this.#isHearing) void this.#pass();
    });
    await client.connect();
    // A notice is no data, so it need not wait for the disk.
    await client.query(`set synchronous_commit = off; listen ${CHANNEL}`);
  }

  /** A line that has died says nothing until it is used. */
  #check(): Promise<void> {
    this.#later(PATIENCE_MS, () => this.#check());
    return this.#ask('select 1');
  }

  async #ask(statement: string, ...values: string[]): Promise<void> {
    const client = this.#client;
    await client?.query(statement, values).catch(() => this.#lose(client));
  }

  #lose(client: pg.Client): void {
    if (client !== this.#client) return;
    this.#client = undefined;
    hangUp(client);
    this.#later(RETRY_MS, () => this.#connect());
  }

  #later(delayMs: number, task: () => Promise<void>): void {
    clearTimeout(this.#timer);
    if (!this.#isStopped) this.#timer = setTimeout(task, delayMs);
  }
}

/** A goodbye would wait for ever on a line that has died. */
function hangUp(client: pg.Client): void {
  client.end().catch(() => undefined);
  client.connection.stream.destroy();
}
