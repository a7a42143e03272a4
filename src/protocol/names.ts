import { plainText } from '../core/plain-text.ts';
import { InputError } from '../core/result.ts';
import { LIMITS } from './limits.ts';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\u2800/gu;

/** Letters, digits and signs of any script. Persian and emoji need the two joiners. */
const NAME = /^(?:[\p{L}\p{M}\p{N}\p{P}\p{S} ]|\u200c|\u200d)*$/u;

/** More marks than any script stacks on one letter would spill over the lines around. */
const STACKED_MARKS = /^\p{M}|\p{M}{5}/u;

/** The most code points that one character of a name may average. */
const POINTS_A_CHARACTER = 4;

/** A name as it is stored and shown. Throws an InputError that says what is wrong with it. */
export function parseName(typed: string): string {
  const tooLong = new InputError(`A name has at most ${LIMITS.nameLength} characters.`);
  const name = typed.normalize('NFKC').trim().replace(/ +/g, ' ');
  if (name.length > LIMITS.nameLength * POINTS_A_CHARACTER) throw tooLong;
  if (plainText(name) !== name || !NAME.test(name) || STACKED_MARKS.test(name)) {
    throw new InputError('A name is plain text: it cannot hold control or direction characters.');
  }
  if (nameKey(name) === '') throw new InputError('A name cannot be empty.');
  if ([...new Intl.Segmenter().segment(name)].length > LIMITS.nameLength) throw tooLong;
  return name;
}

/** What names share when they differ only in case, or in what cannot be seen. */
export function nameKey(name: string): string {
  const visible = name.normalize('NFKC').replace(INVISIBLE, '').trim().replace(/ +/g, ' ');
  // Going by way of capitals also folds ß with ss, and the two forms of sigma.
  return visible.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}
