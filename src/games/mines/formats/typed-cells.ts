import { InputError } from '../../../core/result.ts';

const DIGIT_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** The names that chats give to emoji. */
const SHORTCODES = new Map([
  ...DIGIT_NAMES.map((name, digit) => [name, `${digit}`] as const),
  ['bomb', '*'],
  ['boom', '*'],
  ['collision', '*'],
  ['triangular_flag_on_post', 'F'],
  ['white_large_square', '⬜'],
  ['black_large_square', '⬛'],
  ['blue_square', '🟦'],
]);

const SQUARES = /[⬜⬛◻◼□■🔲🔳🟦🟩🟫]/gu;

/** A row as it was typed or pasted, with one character for each cell and nothing between them. */
export function cellsOf(line: string): string {
  // Word processors turn three dots into an ellipsis, which normalizing turns back.
  return line
    .normalize('NFKC')
    .replace(/:(\w+):/g, (code, name) => SHORTCODES.get(name) ?? code)
    .replace(/[\s,;|"]|\ufe0f|\u20e3|\u200b/g, '')
    .replace(/[💣💥]/gu, '*')
    .replace(/[🚩⛳]/gu, 'F');
}

/** Whether a line could be a row of a position, in any of the ways that people write one. */
export function isRow(line: string): boolean {
  return /^[0-8.hf?*mx#_]+$/i.test(cellsOf(line).replace(SQUARES, '#'));
}

/**
 * A position's rows in our own signs. What a dot or an x means depends on the signs beside it, so
 * the rows are judged together. A sign that stays unclear is left for the caller to refuse.
 */
export function inOwnSigns(typed: string[]): string[] {
  const rows = typed.map(cellsOf);
  const all = rows.join('');
  const squares = new Set(all.match(SQUARES));
  if (squares.size > 1) {
    const kinds = [...squares].join(' and ');
    throw new InputError(`it is not clear which of ${kinds} is covered: write an empty cell as 0`);
  }
  const isXCovered = /x/i.test(all) && !/[#h?]/i.test(all) && squares.size === 0;
  const isDotZero = isXCovered || all.includes('#');
  const hasCovered = isDotZero || squares.size > 0 || /[.h?]/i.test(all);
  return rows.map((row) =>
    (isDotZero ? row.replaceAll('.', '0') : row)
      .replaceAll('_', hasCovered ? '0' : '.')
      .replace(/x/gi, (x) => (isXCovered ? '.' : isDotZero ? 'F' : x))
      .replace(/[*m]/gi, 'F')
      .replaceAll('#', '.')
      .replace(SQUARES, '.'),
  );
}
