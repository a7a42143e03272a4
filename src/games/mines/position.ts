import { range } from '../../core/numbers.ts';
import { quoted } from '../../core/plain-text.ts';
import { InputError } from '../../core/result.ts';
import { counted } from '../../core/words.ts';
import { type Board, isSide, MAX_SIDE } from './levels.ts';

/** A board as its player sees it. In `rows` a digit is open, `.`, `H` or `?` covered, and `F` flagged. */
export interface Position extends Board {
  readonly rows: readonly string[];
}

/** A position as the solver takes it, which a view is too. */
export interface Tiled extends Board {
  readonly tiles: string;
}

/** What is wrong with one row of a position, if anything. */
export function rowProblem(row: string, width: number): string | undefined {
  const stray = /[^0-8.hf?]/iu.exec(row);
  if (stray) return `${quoted(stray[0])} is not a cell: use 0 to 8, F for a flag, and ., H or ?`;
  return row.length === width ? undefined : `it has ${row.length} cells, not ${width}`;
}

/** Checks a position, and throws an InputError that says what is wrong with it. */
export function tiled({ width, height, mines, rows }: Position): Tiled {
  if (!isSide(width) || !isSide(height)) {
    throw new InputError(`a position is 1 to ${MAX_SIDE} cells a side, not ${width}x${height}`);
  }
  if (!Number.isInteger(mines) || mines < 0)
    throw new InputError('the number of mines must be a whole number');
  if (rows?.length !== height)
    throw new InputError(`it has ${counted(rows?.length ?? 0, 'row')}, not ${height}`);
  rows.forEach((row, index) => {
    const problem = rowProblem(row, width);
    if (problem) throw new InputError(`row ${index + 1}: ${problem}`);
  });
  return { width, height, mines, tiles: rows.join('').toUpperCase() };
}

export function rowsOf(cells: string, width: number): string[] {
  return range(cells.length / width).map((row) => cells.slice(row * width, (row + 1) * width));
}
