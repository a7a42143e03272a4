import { widthOf } from './text-width.ts';

/** Where text is printed. Only a terminal has columns. */
interface Output {
  columns?: number;
}

/** The rows of a board have no words, and are left as they are. */
const WORD = /(^| )\p{L}{3}/u;
const INDENT = /^ *(\w{1,2}\. )?/;
/** Words that one space joins, such as a figure and its label, with the gap before them. */
const PHRASES = / *[^ ]+( [^ ]+)*( $)?/g;
const WORDS = / *[^ ]+( $)?/g;

/** Breaks long lines between words for a terminal. A pipe or a file gets them whole. */
export function wrappedFor({ columns }: Output, text: string): string {
  if (!columns) return text;
  return text
    .split('\n')
    .flatMap((line) => (widthOf(line) > columns && WORD.test(line) ? broken(line, columns) : line))
    .join('\n');
}

/** A word that is longer than a line, such as an address, stays whole so that it can be copied. */
function broken(line: string, width: number): string[] {
  const indent = ' '.repeat(INDENT.exec(line)?.[0].length ?? 0);
  const fits = (text: string) => widthOf(text) <= width;
  const [first, ...pieces] = (line.match(PHRASES) ?? []).flatMap((phrase) =>
    fits(indent + phrase.trimStart()) ? phrase : (phrase.match(WORDS) ?? []),
  );
  const lines = [first];
  for (const piece of pieces) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(indent + piece.trimStart());
  }
  return lines;
}
