import { capitalized } from '../../../core/words.ts';
import { type Cell, neighboursOf } from '../grid.ts';
import type { Tiled } from '../position.ts';
import type { Grounds, Hint } from '../solver/hint.ts';
import { type MinesTechnique, titleOf } from '../techniques.ts';
import { describeGuess } from './hint-words.ts';
import { cluesIn, Lettering, type MarkRole, type Sentence } from './sentence.ts';
import { tellProof } from './teller.ts';

export type { MarkRole };

export interface Mark {
  role: MarkRole;
  /** A clue's letter, which on a page is from A to E and decides its colour. A crowd of clues has none. */
  letter?: string;
}

/** One press of a hint: a sentence, and the picture that goes with it. */
export interface HintPage {
  kind: 'look' | 'step' | 'answer';
  title: string;
  /** At most 150 characters in all. A number comes with the letter of its cell. */
  sentence: (string | { letter: string; text: string })[];
  marks: Map<Cell, Mark>;
  /** What the marks on this page mean. */
  key: { role: MarkRole; label: string }[];
}

const LABELS: Record<MarkRole, string> = {
  area: 'the group',
  clue: 'number used',
  shared: 'shared',
  safe: 'safe',
  mine: 'mine',
  known: 'known mine',
  'supposed-mine': 'would be a mine',
  'supposed-safe': 'would be safe',
  guess: 'best guess',
  opened: 'you opened',
};

/** Where to look, then each step, and last the answer. */
export function hintPages(hint: Hint, position: Tiled): HintPage[] {
  const answers = {
    safe: 'The marked cell is safe to open.',
    'wrong-flag': 'The marked flag is wrong: that cell is safe.',
    guess: describeGuess(hint),
  };
  const look = lookPage(hint, position);
  const rest = [...stepPages(hint, position), answerPage(hint, answers[hint.kind])];
  const { opened } = hint;
  if (!opened) return [look, ...rest];

  const { cell, isSureMine, proof } = opened;
  const isInSteps = isSureMine && hint.steps.some(({ mines }) => mines.includes(cell));
  const pages = [
    ...(isSureMine ? [blunderPage(isInSteps || proof !== undefined)] : []),
    ...(proof ? stepPages(proof, position) : []),
    ...(isInSteps ? [] : [look]),
    ...rest,
  ];
  return pages.map((page) => withOpened(page, cell));
}

function blunderPage(isTold: boolean): HintPage {
  const why = isTold ? 'The next steps show why.' : 'The proof of that is too long to tell.';
  const sentence = [`The cell that you opened had to be a mine. ${why}`];
  return { kind: 'look', title: 'Your move', sentence, marks: new Map(), key: [] };
}

/** The cell keeps its mark on every page that has nothing else to say of it. */
function withOpened(page: HintPage, cell: Cell): HintPage {
  if (page.marks.has(cell)) return page;
  const marks = new Map(page.marks).set(cell, { role: 'opened' });
  return { ...page, marks, key: [...page.key, { role: 'opened', label: LABELS.opened }] };
}

function answerPage({ kind, cell }: Hint, sentence: string): HintPage {
  const marks = new Map<Cell, Mark>([[cell, { role: kind === 'guess' ? 'guess' : 'safe' }]]);
  return { kind: 'answer', title: 'Answer', sentence: [sentence], marks, key: keyOf(marks) };
}

/** It marks only numbers, since a number's one covered neighbour would be the answer. */
function lookPage({ kind, steps, known, exact }: Hint, position: Tiled): HintPage {
  const count = steps.find(({ technique }) => technique === 'count');
  const clues = (count ? steps.slice(steps.indexOf(count)) : steps).flatMap((step) => step.clues);
  const around = new Set(clues.flatMap((clue) => neighboursOf(position)[clue]));
  const marks = new Map<Cell, Mark>();
  for (const cell of known) if (count || around.has(cell)) marks.set(cell, { role: 'known' });
  for (const clue of clues) marks.set(clue, { role: 'area' });

  const numbers = `the marked ${new Set(clues).size === 1 ? 'number' : 'numbers'}`;
  const counting = `Count the mines that are left${clues.length > 0 ? `, and look at ${numbers}` : ''}`;
  const finding = kind === 'safe' ? 'a safe cell can be found' : 'one of your flags is wrong';
  const noSafeCell = exact ? 'No cell is provably safe' : 'No safe cell was found';
  const sentence =
    kind === 'guess'
      ? `${noSafeCell}, so you will have to guess.`
      : `${count ? counting : `Look at ${numbers}`}: ${finding}.`;
  const key = keyOf(marks, { area: 'look here' });
  return { kind: 'look', title: 'Where to look', sentence: [sentence], marks, key };
}

function stepPages(hint: Grounds, position: Tiled): HintPage[] {
  const lettering = new Lettering('ABCDE');
  return tellProof(hint, position).flatMap(({ technique, sentences }) =>
    sentences.map((sentence) => stepPage(technique, sentence, lettering, position)),
  );
}

function stepPage(
  technique: MinesTechnique,
  sentence: Sentence,
  lettering: Lettering,
  { tiles }: Tiled,
): HintPage {
  const clues = cluesIn(sentence);
  lettering.mention(clues);
  const letterOf = (clue: Cell) => lettering.letters.get(clue) ?? '';
  const marks = new Map<Cell, Mark>();
  for (const [role, cells] of sentence.marks) for (const cell of cells) marks.set(cell, { role });
  for (const clue of clues) marks.set(clue, { role: 'clue', letter: letterOf(clue) });

  const parts: HintPage['sentence'] = [];
  const add = (words: string) => {
    const last = parts.at(-1);
    if (typeof last === 'string') parts[parts.length - 1] = last + words;
    else parts.push(last ? words : capitalized(words));
  };
  for (const phrase of [...sentence.phrases, '.']) {
    if (typeof phrase === 'string') add(phrase);
    else if ('clue' in phrase) {
      add('the ');
      parts.push({ letter: letterOf(phrase.clue), text: tiles[phrase.clue] });
    }
  }
  const key = keyOf(marks, sentence.isAddingUp ? { shared: 'counted' } : {});
  return { kind: 'step', title: titleOf(technique), sentence: parts, marks, key };
}

/** A lettered number needs no entry, since the sentence shows its mark. */
function keyOf(marks: Map<Cell, Mark>, labels: Partial<typeof LABELS> = {}): HintPage['key'] {
  const roles = new Set(
    [...marks.values()].filter(({ letter }) => !letter).map(({ role }) => role),
  );
  return (Object.keys(LABELS) as MarkRole[])
    .filter((role) => roles.has(role))
    .map((role) => ({ role, label: labels[role] ?? LABELS[role] }));
}
