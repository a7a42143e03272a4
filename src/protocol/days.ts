export const DAY_MS = 24 * 60 * 60 * 1000;

/** The UTC day of an instant, as 2026-12-25. */
export function dayOf(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10);
}

export function endOf(day: string): number {
  return Date.parse(day) + DAY_MS;
}
