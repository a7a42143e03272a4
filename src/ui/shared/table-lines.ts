import type { Table } from '../../core/words.ts';
import { widthOf } from './text-width.ts';

/** The headings and then the rows, with the first column to the left and numbers to the right. */
export function tableLines({ headings, rows }: Pick<Table, 'headings' | 'rows'>): string[] {
  const all = [headings, ...rows];
  const widths = headings.map((_, column) => Math.max(...all.map((row) => widthOf(row[column]))));
  const padded = (text: string, column: number) => {
    const gap = ' '.repeat(widths[column] - widthOf(text));
    return column === 0 ? text + gap : gap + text;
  };
  return all.map((row) => row.map(padded).join('  '));
}
