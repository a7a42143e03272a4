import { eastAsianWidth } from 'get-east-asian-width';

/** Text in which every character takes one column, as all of our own does. */
const NARROW = /^[ -\u02ff\u2010-\u2027\u2030-\u205e\u2070-\u2089\u2190-\u2199\u2500-\u25fc★⚑]*$/;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

/** What goes in each column. A mark joins its letter, and a wide letter is followed by an empty one. */
export function columnsOf(text: string): string[] {
  if (isNarrow(text)) return [...text];
  const columns: string[] = [];
  for (const char of text) {
    const letter = columns.findLastIndex(Boolean);
    if (ZERO_WIDTH.test(char) && letter >= 0) columns[letter] += char;
    else if (eastAsianWidth(char.codePointAt(0) ?? 0) === 2) columns.push(char, '');
    else columns.push(char);
  }
  return columns;
}

export function widthOf(text: string): number {
  return isNarrow(text) ? text.length : columnsOf(text).length;
}
