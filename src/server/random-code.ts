import { randomInt } from 'node:crypto';
import { range } from '../core/numbers.ts';
import { CODE_LETTERS } from '../protocol/codes.ts';

export function randomCode(length: number): string {
  return range(length)
    .map(() => CODE_LETTERS[randomInt(CODE_LETTERS.length)])
    .join('');
}
