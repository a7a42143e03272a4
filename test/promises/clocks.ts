// Environments that take the built command back to the day when the fixtures were made.
export const NOON = Date.parse('2026-12-24T12:00:00Z');

const loading = (query: string) => ({
  NODE_OPTIONS: `--import=${new URL(`set-clock.js?${query}`, import.meta.url)}`,
});

export const stoppedAt = (time: number) => loading(`at=${time}&stopped`);

export const runningFrom = (time: number) => loading(`at=${time}`);
