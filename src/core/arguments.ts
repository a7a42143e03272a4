// Checks on what a program hands to the library. Each throws an InputError that names the cause.
import { quoted } from './plain-text.ts';
import type { Random } from './random.ts';
import { InputError } from './result.ts';
import { listed } from './words.ts';

/** Any value, in a few words that are safe to show. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value)) return 'an array';
  if (value instanceof Promise) return 'a promise';
  return isObject(value) ? 'an object' : String(value);
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function mustBe(name: string, wanted: string, given: unknown): InputError {
  return new InputError(`${name} must be ${wanted}, not ${shown(given)}.`);
}

export function checkChoice(name: string, given: unknown, choices: readonly string[]): void {
  if (!choices.includes(given as string)) throw mustBe(name, listed(choices, 'or'), given);
}

/** A misspelt name would otherwise be passed over, and its default used. */
export function checkNames(given: unknown, names: readonly string[]): void {
  if (!isObject(given)) throw mustBe('The argument', `{${names.join(', ')}}`, given);
  for (const name of Object.keys(given)) checkChoice("An option's name", name, names);
}

/** The items of an array, or of any other collection. */
export function itemsOf<Item>(name: string, given: Iterable<Item>): Item[] {
  if (!isObject(given) || !(Symbol.iterator in given)) throw mustBe(name, 'an array', given);
  return [...given];
}

/** A number stands for its digits, as it does after `--seed`. */
export function seedText(seed: string): string {
  if (typeof seed === 'string' || Number.isFinite(seed)) return `${seed}`;
  throw mustBe('A seed', 'a string', seed);
}

/** No deal needs so many of one number in a row, and some would wait for another for ever. */
const MOST_REPEATS = 100_000;

/** The same numbers, each of them checked, since a dealer that draws a bad one may never end. */
export function checkedRandom(random: Random): Random {
  if (typeof random?.below !== 'function') {
    const wanted = 'an object with below(bound), such as seededRandom("text")';
    throw mustBe('The random source', wanted, random);
  }
  let last = -1;
  let repeats = 0;
  return {
    below(bound) {
      const drawn = random.below(bound);
      if (!Number.isInteger(drawn) || drawn < 0 || drawn >= bound) {
        const wanted = `a whole number from 0 to ${bound - 1}`;
        throw mustBe(`The random source's below(${bound})`, wanted, drawn);
      }
      repeats = drawn === last ? repeats + 1 : 0;
      last = drawn;
      if (repeats > MOST_REPEATS) throw new InputError(`The random source gives only ${drawn}.`);
      return drawn;
    },
  };
}
