import type { History } from './history.ts';

// Working out the schedule reads every attempt, which no start should wait for. So the soonest
// times are noted for the home screen, and the note is dropped whenever it may be out of date.

const KEY = 'learn.dueTimes';

/** More than this are told as "99+". */
export const MOST_COUNTED = 99;

/** Undefined if the schedule must be worked out again. */
export function dueCountIn(preferences: Record<string, unknown>): number | undefined {
  const times = preferences[KEY];
  return Array.isArray(times) ? times.filter((time) => time <= Date.now()).length : undefined;
}

/** The times come soonest first. */
export function noteDueTimes(history: History, times: number[]): Promise<void> {
  return history.setPreferences({ [KEY]: times.slice(0, MOST_COUNTED + 1) });
}

export function forgetDueTimes(history: History): Promise<void> {
  return history.setPreferences({ [KEY]: null });
}
