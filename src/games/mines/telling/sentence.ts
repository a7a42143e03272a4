import type { Cell } from '../grid.ts';

export type MarkRole =
  | 'area'
  | 'clue'
  | 'shared'
  | 'safe'
  | 'mine'
  | 'known'
  | 'supposed-mine'
  | 'supposed-safe'
  | 'guess'
  | 'opened';

/** Words, a number on the board, or cells that a picture marks and a text must name. */
export type Phrase = string | { clue: Cell } | { cells: Cell[] };

/** One sentence of a proof, before it is known whether it will be drawn or printed. */
export interface Sentence {
  phrases: Phrase[];
  /** Where two give a cell a role, the later counts. The numbers in the phrases need none. */
  marks: [MarkRole, Cell[]][];
  /** Its shaded cells are those counted so far, and not ones that two numbers share. */
  isAddingUp?: boolean;
}

/** A template whose values may be phrases. */
export function say(
  words: TemplateStringsArray,
  ...values: (Phrase | Phrase[] | number)[]
): Phrase[] {
  return words
    .flatMap((text, index) => [text, values[index] ?? ''].flat())
    .map((phrase) => (typeof phrase === 'number' ? `${phrase}` : phrase))
    .filter((phrase) => phrase !== '');
}

export function cluesIn({ phrases }: Sentence): Cell[] {
  return phrases.flatMap((phrase) =>
    typeof phrase !== 'string' && 'clue' in phrase ? phrase.clue : [],
  );
}

/** Gives numbers letters. When they run out, the number longest unmentioned gives up its own. */
export class Lettering {
  /** In the order of their last mention. */
  readonly letters = new Map<Cell, string>();
  readonly #alphabet: string;

  constructor(alphabet: string) {
    this.#alphabet = alphabet;
  }

  /** Letters the numbers of one sentence, and says which of them are new. */
  mention(clues: Cell[]): Cell[] {
    const { letters } = this;
    const fresh = [...new Set(clues)].filter((clue) => !letters.has(clue));
    for (const [clue, letter] of [...letters].filter(([each]) => clues.includes(each))) {
      letters.delete(clue);
      letters.set(clue, letter);
    }
    for (const clue of fresh) letters.set(clue, this.#alphabet[letters.size] ?? this.#takeOldest());
    return fresh;
  }

  #takeOldest(): string {
    const [[clue, letter]] = this.letters;
    this.letters.delete(clue);
    return letter;
  }
}
