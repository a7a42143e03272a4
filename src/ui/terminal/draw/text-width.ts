import { columnsOf, widthOf } from '../../shared/text-width.ts';

export { columnsOf, isNarrow, widthOf } from '../../shared/text-width.ts';

/** As much of a text's start as fits. */
export function fitted(text: string, width: number): string {
  const columns = columnsOf(text);
  return columns.slice(0, columns[width] === '' ? width - 1 : Math.max(0, width)).join('');
}

/** The text, or as much as fits with a sign that there is more. */
export function shortened(text: string, width: number): string {
  if (width < 1) return '';
  return widthOf(text) > width ? `${fitted(text, width - 1)}…` : text;
}
