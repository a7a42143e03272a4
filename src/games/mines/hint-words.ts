import { capitalized, counted, listed } from '../../core/words.ts';
import { type Cell, neighboursOf, type Size } from './grid.ts';
import type { Tiled } from './position.ts';
import type { Hint } from './solver/hint.ts';
import type { PostMortem } from './solver/post-mortem.ts';
import type { Step } from './solver/proof.ts';
import { isOpen } from './types.ts';
import { describeCell } from './words.ts';

/** Names a cell's place. A face that highlights cells has none, and its hints say "this". */
export type Namer = ((cell: Cell) => string) | undefined;

export const namedByPlace = (size: Size) => (cell: Cell) => describeCell(size, cell);
export const namedByTile = (cell: Cell) => `tile ${cell + 1}`;

export const FIRST_CELL_HINT = 'Open any cell: the first is never a mine.';

/** Further steps before the last are counted, not spelled out. A board has little room beside it. */
const STEPS_SPELLED_OUT = { inText: 4, onBoard: 1 };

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

export function describeHint(hint: Hint, position: Tiled, name?: Namer): string {
  const place = name?.(hint.cell);
  if (hint.kind === 'guess') {
    const opening = hint.exact ? 'No cell is provably safe.' : 'No safe cell was found.';
    const risk = describeChance(hint.risk, hint.exact);
    return `${opening} The best guess is ${place ?? 'the marked cell'}, whose chance of a mine is ${risk}.`;
  }
  const reason = describeSteps(hint.steps, position, name);
  if (hint.kind === 'wrong-flag')
    return `${place ? `The flag at ${place}` : 'The marked flag'} is wrong. ${reason}`;
  return place ? `${capitalized(place)} is safe. ${reason}` : reason;
}

export function describePostMortem({ before, risk, better }: PostMortem, name?: Namer): string {
  const place = name?.(better.cell) ?? 'the marked one';
  if (better.kind === 'wrong-flag') return describeHint(better, before, name);
  if (better.kind === 'safe') {
    return `There was a safe cell: ${place}. ${describeSteps(better.steps, before, name)}`;
  }
  const forced = better.exact
    ? 'No cell was safe, so a guess was forced.'
    : 'No safe cell was found.';
  if (risk === 1) return `${forced} But that cell was provably a mine, and ${place} was not.`;
  return `${forced} Its chance of a mine was ${describeChance(risk, better.exact)}.`;
}

function describeSteps(steps: Step[], position: Tiled, name: Namer): string {
  const earlier = steps.slice(0, -1);
  const spelledOut = earlier.slice(0, name ? STEPS_SPELLED_OUT.inText : STEPS_SPELLED_OUT.onBoard);
  const clue = (article: string) => (cell: Cell) =>
    name ? `the ${position.tiles[cell]} at ${name(cell)}` : `${article} ${position.tiles[cell]}`;

  const sentences = spelledOut.map((step) => describeStep(step, position, clue('the')));
  const skipped = earlier.length - spelledOut.length;
  if (skipped > 0)
    sentences.push(`${counted(skipped, 'more such step')} ${skipped > 1 ? 'follow' : 'follows'}`);
  const last = describeStep(steps[steps.length - 1], position, clue('this'));
  sentences.push(earlier.length > 0 ? `then ${last}` : last);
  return sentences.map((sentence) => `${capitalized(sentence)}.`).join(' ');
}

function describeStep(step: Step, position: Tiled, clue: (cell: Cell) => string): string {
  switch (step.rule) {
    case 'single':
      return describeSingle(step, position, clue(step.clues[0]));
    case 'pair':
      return describePair(
        step,
        clue(step.clues[0]),
        clue(step.clues[1]).replace(/^(this|the) (\d)$/, 'the nearby $2'),
      );
    case 'several': {
      const numbers =
        step.clues.length > 5
          ? `${step.clues.length} numbers`
          : listed(step.clues.map(clue), 'and');
      return `no way to satisfy ${numbers} together puts a mine in that cell`;
    }
    case 'count':
      return step.clues.length === 0
        ? `the numbers account for all ${counted(position.mines, 'mine')}, so every other cell is safe`
        : `count the mines: no way to satisfy the numbers with exactly ${position.mines} puts one in that cell`;
  }
}

function describeSingle({ clues: [cell], mines }: Step, position: Tiled, clue: string): string {
  const number = Number(position.tiles[cell]);
  if (number === 0) return `${clue} touches no mine, so its neighbours are safe`;
  if (mines.length === 0) {
    return `${clue} already touches ${number === 1 ? 'a mine' : `${number} mines`}, so its other neighbours are safe`;
  }
  const covered = neighboursOf(position)[cell].filter((other) => !isOpen(position.tiles[other]));
  const room = covered.length === number ? 'covered neighbour' : 'unproved neighbour';
  return `${clue} has just ${counted(number, room)}, so ${number === 1 ? 'that is a mine' : 'they are mines'}`;
}

function describePair({ mines, safe }: Step, high: string, low: string): string {
  if (mines.length === 0) {
    return `${high} must have its remaining mines in cells that it shares with ${low}, whose other neighbours are therefore safe`;
  }
  const own =
    mines.length === 1
      ? 'its one other neighbour is a mine'
      : `its ${mines.length} other neighbours are mines`;
  const rest = safe.length > 0 ? `, and the rest around ${low} are safe` : '';
  return `${high} needs ${counted(mines.length, 'mine')} more than the cells that it shares with ${low} can hold, so ${own}${rest}`;
}
