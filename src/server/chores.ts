import { setImmediate } from 'node:timers/promises';
import { isOutage } from './database/open.ts';

/**
 * Does a chore for each item, and lets requests in between. One that fails stops no other: the
 * faults are thrown together at the end. Only an outage, which would fail them all, ends it early.
 */
export async function doEach<Item>(
  items: Item[],
  chore: (item: Item) => Promise<unknown>,
): Promise<void> {
  const faults: unknown[] = [];
  for (const item of items) {
    try {
      await chore(item);
    } catch (error) {
      if (isOutage(error)) throw error;
      faults.push(error);
    }
    await setImmediate();
  }
  if (faults.length === 1) throw faults[0];
  if (faults.length > 1) throw new AggregateError(faults, `${faults.length} chores failed`);
}
