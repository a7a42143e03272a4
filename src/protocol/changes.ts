import { InputError } from '../core/result.ts';

type Key = string | number;
type Path = Key[];
type Holder = Record<Key, unknown>;

/** Takes a field away, sets a value, or replaces `removed` items or characters from `at` on. */
export type Edit =
  | [path: Path]
  | [path: Path, value: unknown]
  | [path: Path, at: number, removed: number, inserted: string | unknown[]];

/** A shorter text is sent whole. */
const LONG_TEXT = 32;

/** The edits that turn one JSON value into another. As in JSON, an undefined field is absent. */
export function changeBetween(before: unknown, after: unknown, path: Path = []): Edit[] {
  const edits: Edit[] = [];
  compare(before, after, path, edits);
  return edits;
}

function compare(before: unknown, after: unknown, path: Path, edits: Edit[]): void {
  if (before === after) return;
  if (after === undefined) edits.push([[...path]]);
  else if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, edits);
  else if (isFields(before) && isFields(after)) {
    for (const key in after) compareAt(key, before[key], after[key], path, edits);
    for (const key in before) {
      if (!(key in after)) compareAt(key, before[key], undefined, path, edits);
    }
  } else if (isLongText(before) && isLongText(after) && before.length === after.length) {
    compareTexts(before, after, path, edits);
  } else edits.push([[...path], after]);
}

function compareAt(key: Key, before: unknown, after: unknown, path: Path, edits: Edit[]): void {
  if (before === after) return;
  path.push(key);
  compare(before, after, path, edits);
  path.pop();
}

function compareLists(before: unknown[], after: unknown[], path: Path, edits: Edit[]): void {
  // A list of the latest news loses its oldest items, and the rest move up.
  const dropped = isFields(after[0]) ? Math.max(0, before.indexOf(after[0])) : 0;
  if (dropped > 0) edits.push([[...path], 0, dropped, []]);
  const left = before.length - dropped;
  const shared = Math.min(left, after.length);
  for (let at = 0; at < shared; at++) compareAt(at, before[dropped + at], after[at], path, edits);
  if (left !== after.length) edits.push([[...path], shared, left - shared, after.slice(shared)]);
}

/** One edit for each run of changes, where runs that lie close together count as one. */
function compareTexts(before: string, after: string, path: Path, edits: Edit[]): void {
  for (let from = 0; from < after.length; from++) {
    if (before[from] === after[from]) continue;
    let last = from;
    for (let at = from + 1; at < after.length && at - last <= LONG_TEXT; at++) {
      if (before[at] !== after[at]) last = at;
    }
    edits.push([[...path], from, last + 1 - from, after.slice(from, last + 1)]);
    from = last;
  }
}

/**
 * A value after its edits. It shares what did not change with the one before, which is left as it
 * was. Throws an InputError if an edit does not fit.
 */
export function applyChange(before: unknown, edits: readonly Edit[]): unknown {
  return edits.reduce((value, edit) => applyEdit(value, edit, 0), before);
}

function applyEdit(value: unknown, edit: Edit, depth: number): unknown {
  const [path] = edit;
  if (depth === path.length) return edit.length === 4 ? spliced(value, edit) : edit[1];
  const key = path[depth];
  if (Array.isArray(value) && typeof key === 'number' && key in value) {
    return value.map((item, at) => (at === key ? applyEdit(item, edit, depth + 1) : item));
  }
  if (!isFields(value) || key === '__proto__') throw misfit();
  const { [key]: old, ...others } = value;
  const field = applyEdit(old, edit, depth + 1);
  return field === undefined ? others : { ...value, [key]: field };
}

function spliced(value: unknown, [, at, removed, inserted]: Extract<Edit, { length: 4 }>) {
  if (typeof value === 'string' && typeof inserted === 'string') {
    return value.slice(0, at) + inserted + value.slice(at + removed);
  }
  if (!Array.isArray(value) || !Array.isArray(inserted)) throw misfit();
  return [...value.slice(0, at), ...inserted, ...value.slice(at + removed)];
}

const misfit = () => new InputError('a change does not fit what it changes');

function isFields(value: unknown): value is Holder {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isLongText(value: unknown): value is string {
  return typeof value === 'string' && value.length > LONG_TEXT;
}
