import * as z from 'zod/mini';
import { plainText } from './plain-text.ts';
import { InputError } from './result.ts';

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER) {
  return z.int().check(z.gte(min), z.lte(max));
}

/** Text from outside, which may be shown anywhere. */
export function shownText(longest: number) {
  return z.string().check(z.maxLength(longest), z.overwrite(plainText));
}

// zod's own lists and maps collect an issue for every bad item, and enough of those overflow the
// stack. These stop at the first, however they are parsed, and have the same JSON Schema.

const libraryList: z.core.$constructor<z.ZodMiniArray> = z.ZodMiniArray;
const libraryMap: z.core.$constructor<z.ZodMiniRecord> = z.ZodMiniRecord;

const List = z.core.$constructor<z.ZodMiniArray>('List', (list, definition) => {
  libraryList.init(list, definition);
  const parseItems = list._zod.parse;
  list._zod.parse = (payload, context) => parseItems(payload, { ...context, abortEarly: true });
});

/** zod would carry on after a value of the right type that fails a check. */
const everyFaultIsFinal = z.check(({ issues }) => {
  for (const issue of issues) Object.assign(issue, { continue: false });
});

/** A list. Any `maxLength` is checked before its items are. */
export function listOf<Item extends z.ZodMiniType>(item: Item) {
  const element = item.check(everyFaultIsFinal);
  return new List({ type: 'array', element }) as z.ZodMiniArray<Item>;
}

const KeyedMap = z.core.$constructor<z.ZodMiniRecord>('KeyedMap', (map, definition) => {
  libraryMap.init(map, definition);
  const parseEntries = map._zod.parse;
  const { keyType, valueType } = definition;
  map._zod.parse = (payload, context) => {
    const entries = payload.value;
    if (z.core.util.isPlainObject(entries)) {
      const isBad = (key: string) =>
        !z.safeParse(keyType, key).success || !z.safeParse(valueType, entries[key]).success;
      // zod passes over `__proto__`, so it must not stand for the rest.
      const bad = Object.keys(entries).find((key) => key !== '__proto__' && isBad(key));
      if (bad !== undefined) payload.value = { [bad]: entries[bad] };
    }
    return parseEntries(payload, context);
  };
});

/** An object with any keys. */
export function mapOf<Key extends z.core.$ZodRecordKey, Value extends z.ZodMiniType>(
  keyType: Key,
  valueType: Value,
) {
  return new KeyedMap({ type: 'record', keyType, valueType }) as z.ZodMiniRecord<Key, Value>;
}

const isNumberList = (data: unknown) => Array.isArray(data) && data.every(Number.isFinite);

/** For what is stored in bulk. These check in place, where a list or a map would copy each item. */
export const storedNumbers = z.custom<number[]>(isNumberList);
export const storedNumbersByName = z.custom<Record<string, number>>(
  (data) => z.core.util.isPlainObject(data) && isNumberList(Object.values(data)),
);

export function allDifferent(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}

/** Far longer than any game, and small enough that sums of times stay exact. */
export const MAX_GAME_MS = 366 * 24 * 60 * 60 * 1000;

export const gameTime = wholeNumber(0, MAX_GAME_MS);

/** The schema of one kind of entry in a log. */
export function timedAction<const Type extends string, Fields extends z.core.$ZodShape>(
  types: readonly Type[],
  fields: Fields,
) {
  return z.object({ type: z.literal(types), ...fields, atMs: gameTime });
}

/** An untimed action from outside, read by the schema of a log's entries. */
export function readAction<Action extends { atMs: number }>(
  schema: z.ZodMiniType<Action>,
  action: unknown,
): Action | undefined {
  const read = schema.safeParse({ ...(action as object), atMs: 0 }).data;
  if (!read) return undefined;
  const { atMs: _, ...untimed } = read;
  return untimed as Action;
}

/** Parses outside data, or throws an InputError that names the first field at fault. */
export function parse<T>(schema: z.ZodMiniType<T>, data: unknown): T {
  const parsed = schema.safeParse(data, { error: describeIssue });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new InputError(path.length > 0 ? `${path.join('.')}: ${message}` : message);
}

export function parseJson(text: string): unknown {
  const data = readJson(text);
  if (data === undefined) throw new InputError('it is not JSON, or was cut short');
  return data;
}

/** zod's own English messages would add a tenth to the web app's script. */
function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'missing';
  if (issue.format === 'datetime') return 'expected a time such as 2026-12-25T09:30:00Z';
  switch (issue.code) {
    case 'invalid_type':
      return `expected ${issue.expected}`;
    case 'invalid_value':
      return `expected ${issue.values.join(' or ')}`;
    case 'too_big':
      return `over the limit of ${issue.maximum}`;
    case 'too_small':
      return `under the least of ${issue.minimum}`;
    case 'invalid_union':
      return 'not one of the known kinds';
    default:
      return 'not valid';
  }
}

/** Stored JSON, or undefined if it is spoiled: one bad row must not hide the others. */
export function readJson(text: string | null | undefined): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Those of the stored values that are sound. */
export function keepSound<T>(schema: z.ZodMiniType<T>, values: unknown[]): T[] {
  return values.flatMap((value) => schema.safeParse(value).data ?? []);
}
