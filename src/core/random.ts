import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 up to the bound, which is left out. */
  below(bound: number): number;
}

/** The same text always gives the same numbers. */
export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plusFromState(hash(seed));
  return { below: (bound) => uniformInt(generator, 0, bound - 1) };
}

/** 128 bits in hex, which tell texts apart but keep no secret. */
export function hashOf(text: string): string {
  return hash(text)
    .map((bits) => (bits >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

/** Four lanes of 32 bits, side by side, which a processor works on at once. */
function hash(text: string): number[] {
  let [a, b, c, d] = [1, 2, 3, 4].map((lane) => Math.imul(lane, 0x9e3779b9));
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    a = mixed(a ^ code);
    b = mixed(b ^ code);
    c = mixed(c ^ code);
    d = mixed(d ^ code);
  }
  return [a, b, c, d];
}

/** It follows every character, so that similar seeds share no bits. */
function mixed(bits: number): number {
  const once = Math.imul(bits, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Moves a fair sample of the items to the front, in random order, and returns it. */
export function draw<T>(items: T[], count: number, random: Random): T[] {
  for (let index = 0; index < count; index++) {
    const other = index + random.below(items.length - index);
    const drawn = items[other];
    items[other] = items[index];
    items[index] = drawn;
  }
  return items.slice(0, count);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return draw([...items], items.length, random);
}
