import { columnsOf } from '../../shared/text-width.ts';

export { columnsOf, isNarrow, widthOf } from '../../shared/text-width.ts';

/** As much of a text's start as fits. */
export function fitted(text: string, width: number): string {
  const columns = columnsOf(text);
  return columns.slice(0, columns[width] === '' ? width - 1 : Math.max(0, width)).join('');
}
