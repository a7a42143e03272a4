import type { Clock } from './clock.ts';
import type { Origin } from './record.ts';

export const systemClock: Clock = {
  now: () => performance.now(),
  after(delayMs, task) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
};

/** 128 random bits in hex. Unlike `randomUUID`, this works on a page served over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** What every new game's record begins with. */
export function newHeader<const Kind extends Origin>(origin: Kind) {
  return { id: randomId(), startedAt: new Date().toISOString(), origin };
}
