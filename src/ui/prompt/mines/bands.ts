import { range } from '../../../core/numbers.ts';

/** How wide a board may be. A pipe or a file takes any width. */
export function terminalColumns(): number {
  return process.stdout.columns || Infinity;
}

/** A board's columns in as few even bands as have at most so many each, to print one under another. */
export function bandsOf(width: number, most: number): number[][] {
  const count = Math.max(1, Math.ceil(width / Math.max(1, most)));
  const each = Math.ceil(width / count);
  return range(count).map((band) => range(width).slice(band * each, (band + 1) * each));
}
