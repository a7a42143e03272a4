import type { Cell, Size } from '../grid.ts';
import type { Hint } from '../solver/hint.ts';
import type { PostMortem } from '../solver/post-mortem.ts';
import { describeCell } from '../words.ts';

/** Names a cell's place, for a face that can't point at it. */
export type Namer = (cell: Cell) => string;

export const namedByPlace = (size: Size) => (cell: Cell) => describeCell(size, cell);
export const namedByTile = (cell: Cell) => `tile ${cell + 1}`;

export const FIRST_CELL_HINT = 'Open any cell: the first is never a mine.';

/** A chance for a sentence. Rounding never turns a doubt into a certainty. */
export function describeChance(chance: number, exact = true): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  if (chance < 1 && chance >= 0.995) return 'over 99%';
  return `${exact ? '' : 'about '}${Math.round(chance * 100)}%`;
}

/** A chance in two characters, for a cell. */
export function chanceLabel(chance: number): string {
  if (chance === 0 || chance === 1) return chance === 0 ? 'ok' : '**';
  return String(Math.min(99, Math.max(1, Math.round(chance * 100)))).padStart(2, '0');
}

export function oddsLegend(exact: boolean): string {
  const chances = exact ? 'The chance' : 'This is too hard to count, so it shows about the chance';
  return `${chances} of a mine, in percent: ok is safe, and ** is a mine.`;
}

export function describeGuess({ risk, exact, isRiskier }: Hint, place = 'the marked cell'): string {
  const opening = exact ? 'No cell is provably safe.' : 'No safe cell was found.';
  const why = isRiskier ? ' It is not the safest, but looks likeliest to win.' : '';
  return `${opening} The best guess is ${place}, whose chance of a mine is ${describeChance(risk, exact)}.${why}`;
}

/** What could have been known, without the steps that prove it. */
export function describePostMortem({ risk, better }: PostMortem, name?: Namer): string {
  const place = name?.(better.cell);
  const blunder = risk === 1 ? 'That cell had to be a mine. ' : '';
  if (better.kind === 'wrong-flag')
    return `${blunder}${place ? `The flag at ${place}` : 'The marked flag'} is wrong.`;
  if (better.kind === 'safe')
    return `${blunder}There was a safe cell: ${place ?? 'the marked one'}.`;
  if (blunder) return `${blunder}The best guess was ${place ?? 'the marked one'}.`;
  const forced = better.exact
    ? 'No cell was safe, so a guess was forced.'
    : 'No safe cell was found.';
  return `${forced} Its chance of a mine was ${describeChance(risk, better.exact)}.`;
}
