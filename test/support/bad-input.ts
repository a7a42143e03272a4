import fc from 'fast-check';
import { InputError } from '../../src/core/result.ts';

/** DEDUCE_STRESS=20 tries twenty times as many inputs. */
export const runs = (count: number) => ({
  seed: 7,
  numRuns: count * (Number(process.env.DEDUCE_STRESS) || 1),
});

/** Undefined if the input was refused. Any failure but an InputError is a bug, and is passed on. */
export async function unlessRefused<T>(read: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** What means something to one reader or another. */
const SIGNS = [...'0189-.,*xF#|[]{}": \n\r\0', '255', '99999999999', '1e9', 'null', '💣', '\x1b['];

const insertions = fc.oneof(
  fc.uint8Array({ maxLength: 2 }),
  fc.constantFrom(...SIGNS).map((sign) => Buffer.from(sign)),
);

/** Random bytes, or a good file with a few bytes changed, added or dropped, and perhaps cut short. */
export function badFiles(good: Uint8Array | string): fc.Arbitrary<Buffer> {
  const whole = Buffer.from(good);
  const place = fc.noBias(fc.nat(whole.length));
  const edit = fc.record({
    at: place,
    added: insertions,
    dropped: fc.option(fc.nat(8), { freq: 2 }),
  });
  const spoiled = fc
    .tuple(fc.array(edit, { minLength: 1, maxLength: 3 }), fc.nat(4 * whole.length))
    .map(([edits, length]) => {
      let bytes = whole;
      for (const { at, added, dropped } of edits) {
        const rest = bytes.subarray(at + (dropped ?? added.length));
        bytes = Buffer.concat([bytes.subarray(0, at), added, rest]);
      }
      return bytes.subarray(0, length);
    });
  const random = fc.uint8Array({ maxLength: 300, size: 'max' }).map((bytes) => Buffer.from(bytes));
  return fc.oneof({ arbitrary: spoiled, weight: 9 }, { arbitrary: random, weight: 1 });
}

const oddValues = fc.oneof(
  fc.integer({ min: -1, max: 12 }),
  fc.constantFrom(undefined, null, true, 0.5, 81, 600, 2 ** 31, 1e300, '', 'constructor', [], {}),
  fc.constantFrom('0000-01-01T00:00:00Z', '9999-12-31T23:59:59Z'),
  fc.jsonValue({ maxDepth: 1 }),
);

/** Good data with a value or two replaced. It is still JSON, so it reaches the checks behind the parser. */
export function badData(good: unknown): fc.Arbitrary<unknown> {
  const path = fc.array(fc.noBias(fc.nat(999)), { minLength: 1, maxLength: 5 });
  return fc.array(fc.tuple(path, oddValues), { minLength: 1, maxLength: 2 }).map((changes) => {
    let data = good;
    for (const [choices, value] of changes) data = withValueAt(data, choices, value);
    return JSON.parse(JSON.stringify(data ?? null));
  });
}

function withValueAt(data: unknown, [choice, ...deeper]: number[], value: unknown): unknown {
  const keys = data instanceof Object ? Object.keys(data) : [];
  if (choice === undefined || keys.length === 0) return value;
  const key = keys[choice % keys.length];
  const copy = Array.isArray(data) ? [...data] : { ...data };
  copy[key] = withValueAt(data[key], deeper, value);
  return copy;
}

/** A line of JSON that is spoiled in either way. */
export function badJson(good: unknown): fc.Arbitrary<Buffer> {
  const lines = badData(good).map((data) => Buffer.from(JSON.stringify(data)));
  return fc.oneof(lines, badFiles(JSON.stringify(good)));
}
