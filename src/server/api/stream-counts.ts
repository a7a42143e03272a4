import { ApiError } from '../api-error.ts';

/** How many streams one process keeps open. */
export const STREAMS = {
  server: { most: 10_000, what: 'on this server' },
  address: { most: 500, what: 'from one address' },
  player: { most: 20, what: 'for one player' },
  room: { most: 1000, what: 'for those who watch one room' },
};

type Kind = keyof typeof STREAMS;

const RETRY_SECONDS = 10;

export class StreamCounts {
  readonly #factor: number;
  readonly #counts = new Map<string, number>();

  /** As with the rates, `factor` multiplies what an address and a player may have. */
  constructor(factor: number) {
    this.#factor = factor;
  }

  /** Counts a stream under each key that is given, or throws. Gives the function that uncounts it. */
  add(keys: { [Each in Kind]?: string }): () => void {
    const counted = (Object.keys(STREAMS) as Kind[]).filter((kind) => keys[kind] !== undefined);
    const countOf = (kind: Kind) => this.#counts.get(`${kind} ${keys[kind]}`) ?? 0;
    for (const kind of counted) {
      const factor = kind === 'address' || kind === 'player' ? this.#factor : 1;
      const most = Math.ceil(STREAMS[kind].most * factor);
      if (countOf(kind) < most) continue;
      const message = `There can be at most ${most} streams ${STREAMS[kind].what}.`;
      throw new ApiError(429, 'too-many-streams', message, RETRY_SECONDS);
    }
    const change = (by: number) => {
      for (const kind of counted) {
        const [key, count] = [`${kind} ${keys[kind]}`, countOf(kind) + by];
        if (count > 0) this.#counts.set(key, count);
        else this.#counts.delete(key);
      }
    };
    change(1);
    return () => change(-1);
  }
}
