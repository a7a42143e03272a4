import type { Ms } from './game.ts';

/** A labelled value, ready to show. */
export interface Figure {
  label: string;
  value: string;
}

/** Rows of values under their headings, ready to show. */
export interface Table {
  title: string;
  headings: string[];
  rows: string[][];
  /** What a reader needs to know to trust it. */
  note?: string;
}

export const NO_VALUE = '-';

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b or c" */
export function listed(items: readonly (string | number)[], joiner: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** A running clock: "0:07", "12:40", "1:02:03". */
export function clockTime(ms: Ms): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${padded(seconds % 60)}`;
  return `${Math.floor(minutes / 60)}:${padded(minutes % 60)}:${padded(seconds % 60)}`;
}

/** A result: "7.250 s", "12:40.003". */
export function exactTime(ms: Ms | null): string {
  if (ms === null) return NO_VALUE;
  return ms < 60_000 ? `${(ms / 1000).toFixed(3)} s` : `${clockTime(ms)}.${padded(ms % 1000, 3)}`;
}

/** A length of time in a sentence: "4.2 s". */
export function roughTime(ms: Ms): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

export function percent(fraction: number | null): string {
  return fraction === null ? NO_VALUE : `${Math.round(fraction * 100)}%`;
}

export function decimal(number: number | null, digits = 2): string {
  return number?.toFixed(digits) ?? NO_VALUE;
}

/** The local date and time, as "2026-12-25 09:30". */
export function dateAndTime(iso: string): string {
  const date = new Date(iso);
  const day = `${date.getFullYear()}-${padded(date.getMonth() + 1)}-${padded(date.getDate())}`;
  return `${day} ${padded(date.getHours())}:${padded(date.getMinutes())}`;
}

function padded(value: number, digits = 2): string {
  return String(value).padStart(digits, '0');
}

/** "1st", "12th", "22nd" */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ['st', 'nd', 'rd'][(place % 10) - 1]) || 'th'}`;
}
