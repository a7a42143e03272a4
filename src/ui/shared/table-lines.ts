import type { Table } from '../../core/words.ts';
import { widthOf } from './text-width.ts';

/** The headings and then the rows, with words to the left of their columns and numbers to the right. */
export function tableLines({ headings, rows }: Pick<Table, 'headings' | 'rows'>): string[] {
  const all = [headings, ...rows];
  const widths = headings.map((_, column) =>
    all.reduce((most, row) => Math.max(most, widthOf(row[column])), 0),
  );
  const isOfNumbers = headings.map(
    (_, column) => column > 0 && rows.some((row) => /^[\d-]/.test(row[column])),
  );
  const padded = (text: string, column: number) => {
    const gap = ' '.repeat(widths[column] - widthOf(text));
    return isOfNumbers[column] ? gap + text : text + gap;
  };
  return all.map((row) => row.map(padded).join('  ').trimEnd());
}
