import { capitalized, counted } from '../../../core/words.ts';
import type { Cell } from '../grid.ts';
import type { Tiled } from '../position.ts';
import type { Hint } from '../solver/hint.ts';
import { type MinesTechnique, titleOf } from '../techniques.ts';
import type { Mark } from './hint-pages.ts';
import { describeGuess, type Namer } from './hint-words.ts';
import { cluesIn, Lettering, type Phrase, type Sentence } from './sentence.ts';
import { tellEachStep, tellProof } from './teller.ts';

/** A whole hint at once, for a face that can't unfold one. */
export interface WholeHint {
  /** The answer, and then a line for each step. A number keeps its letter throughout. */
  lines: string[];
  /** The lettered numbers, the mines that the steps prove, and the answer. */
  marks: Map<Cell, Mark>;
}

/** A step for other programs. Its conclusions follow from its clues and the earlier steps alone. */
export interface ProofStep {
  technique: MinesTechnique;
  clues: Cell[];
  safe: Cell[];
  mines: Cell[];
  text: string;
}

/** F and X are a flag and a mine on a printed board, and I and O look like numbers. */
const LETTERS = 'ABCDEGHJKLMNPQRSTUVWYZ';
/** A sentence that speaks of more cells than this does not list them. */
const MOST_NAMED = 8;

export function wholeHint(
  hint: Hint,
  position: Tiled,
  name: Namer,
  answer = describeAnswer(hint, name),
): WholeHint {
  const lettering = new Lettering(LETTERS);
  const ofMine = hint.opened?.proof;
  const passages = [...(ofMine ? tellProof(ofMine, position) : []), ...tellProof(hint, position)];
  const steps = passages.map(
    ({ technique, sentences }) =>
      `${titleOf(technique)}: ${textOf(sentences, position, name, lettering)}`,
  );
  const lead =
    steps.length > 0 ? `${answer} The proof has ${counted(steps.length, 'step')}.` : answer;

  const marks = new Map<Cell, Mark>();
  for (const cell of hint.known) marks.set(cell, { role: 'known' });
  for (const { clues, mines } of [...(ofMine?.steps ?? []), ...hint.steps]) {
    for (const cell of mines) marks.set(cell, { role: 'mine' });
    for (const clue of clues)
      marks.set(clue, { role: 'clue', letter: lettering.letters.get(clue) });
  }
  marks.set(hint.cell, { role: hint.kind === 'guess' ? 'guess' : 'safe' });
  return { lines: [lead, ...steps], marks };
}

export function describeAnswer(hint: Hint, name: Namer): string {
  const place = name(hint.cell);
  if (hint.kind === 'guess') return describeGuess(hint, place);
  return hint.kind === 'safe' ? `${capitalized(place)} is safe.` : `The flag at ${place} is wrong.`;
}

/** A hint as one paragraph. */
export function describeHint(hint: Hint, position: Tiled, name: Namer): string {
  const sentences = tellProof(hint, position).flatMap((passage) => passage.sentences);
  return `${describeAnswer(hint, name)} ${textOf(sentences, position, name)}`.trim();
}

export function proofSteps(hint: Hint, position: Tiled, name: Namer): ProofStep[] {
  return tellEachStep(hint, position).map(({ sentences }, index) => {
    const { technique, clues, safe, mines } = hint.steps[index];
    return { technique, clues, safe, mines, text: textOf(sentences, position, name) };
  });
}

/** It says where a number is at its first mention, and goes by its letter after that. */
function textOf(
  sentences: Sentence[],
  { tiles }: Tiled,
  name: Namer,
  lettering = new Lettering(LETTERS),
): string {
  const placed = new Set<Cell>();
  const wordsOf = (phrase: Phrase): string => {
    if (typeof phrase === 'string') return phrase;
    if ('cells' in phrase)
      return phrase.cells.length > MOST_NAMED ? '' : ` (${phrase.cells.map(name).join('; ')})`;
    const letter = lettering.letters.get(phrase.clue) ?? '';
    if (placed.has(phrase.clue)) return letter;
    placed.add(phrase.clue);
    return `the ${tiles[phrase.clue]} at ${name(phrase.clue)} (${letter})`;
  };
  return sentences
    .map((sentence) => {
      for (const clue of lettering.mention(cluesIn(sentence))) placed.delete(clue);
      return `${capitalized(sentence.phrases.map(wordsOf).join(''))}.`;
    })
    .join(' ');
}
