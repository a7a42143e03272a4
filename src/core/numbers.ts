/** The whole numbers from 0 up to the count, which is left out. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < count; number++) numbers.push(number);
  return numbers;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function least(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((a, b) => Math.min(a, b));
}

/** The first of the items that cost the least. There must be one. */
export function leastBy<T>(items: readonly T[], costOf: (item: T) => number): T {
  let best = items[0];
  let bestCost = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const cost = costOf(item);
    if (cost >= bestCost) continue;
    best = item;
    bestCost = cost;
  }
  return best;
}

/** Null where the divisor is 0: a win can take no time at all. */
export function ratio(dividend: number, divisor: number): number | null {
  return divisor === 0 ? null : dividend / divisor;
}

/** Rounded to a whole number, and null for no values. */
export function medianOf(unsorted: readonly number[]): number | null {
  const values = new Float64Array(unsorted).sort();
  const { length } = values;
  if (length === 0) return null;
  return Math.round((values[Math.floor((length - 1) / 2)] + values[Math.floor(length / 2)]) / 2);
}

/** Both are rounded to a whole number, and null for no values. Each value may count many times. */
export function averagesOf(
  unsorted: readonly number[],
  timesSeen: (value: number) => number = () => 1,
): { mean: number | null; median: number | null } {
  const values = new Float64Array(unsorted).sort();
  let count = 0;
  let total = 0;
  for (const value of values) {
    count += timesSeen(value);
    total += timesSeen(value) * value;
  }
  if (count === 0) return { mean: null, median: null };

  const valueAt = (place: number): number => {
    let passed = 0;
    for (const value of values) {
      passed += timesSeen(value);
      if (passed > place) return value;
    }
    return Number.NaN;
  };
  const middle = (valueAt(Math.floor((count - 1) / 2)) + valueAt(Math.floor(count / 2))) / 2;
  return { mean: Math.round(total / count), median: Math.round(middle) };
}

/** 95% of a normal distribution lies within so many standard deviations of its mean. */
const Z = 1.959964;

export type Interval = [low: number, high: number];

/** The 95% interval of a rate of success. Unlike the usual one, it holds near 0 and 1 too. */
export function wilsonInterval(successes: number, tries: number): Interval {
  const middle = (successes + Z ** 2 / 2) / (tries + Z ** 2);
  const spread = Math.sqrt((successes * (tries - successes)) / tries + Z ** 2 / 4);
  const margin = (Z * spread) / (tries + Z ** 2);
  return [successes === 0 ? 0 : middle - margin, successes === tries ? 1 : middle + margin];
}

/**
 * The 95% interval of the mean of values that lie between two bounds. The bounds count towards the
 * spread, so that a few values that happen to be alike do not pass for certainty.
 */
export function meanInterval(values: readonly number[], [lowest, highest]: Interval): Interval {
  const mean = sum(values) / values.length;
  const squares = sum([...values, lowest, highest].map((value) => (value - mean) ** 2));
  const margin = (Z * Math.sqrt(squares)) / values.length;
  return [Math.max(lowest, mean - margin), Math.min(highest, mean + margin)];
}
