import { counted } from '../../../core/words.ts';
import { type Cell, neighboursOf } from '../grid.ts';
import type { Tiled } from '../position.ts';
import type { Grounds } from '../solver/hint.ts';
import {
  type Clash,
  type GroupStep,
  type Link,
  minesNeeded,
  type Need,
  NUMBERS_ADDED_AT_ONCE,
  outside,
  type PlainStep,
  type Step,
  type SupposedStep,
  type Tally,
  type TallyStep,
  within,
} from '../solver/steps/step.ts';
import type { MinesTechnique } from '../techniques.ts';
import { isOpen } from '../types.ts';
import * as words from './phrases.ts';
import { cluesIn, type MarkRole, type Phrase, type Sentence, say } from './sentence.ts';

/** One step in words, or several alike that are told as one. */
export interface Passage {
  technique: MinesTechnique;
  sentences: Sentence[];
}

/** A count rests on every mine. More all-mines steps in a row than this are then told together. */
const LONGEST_RUN = 3;
const REDUCED_AT_ONCE = 3;

/** A passage for each of a hint's steps. */
export function tellEachStep({ steps, known }: Grounds, position: Tiled): Passage[] {
  const teller = new Teller(position, new Map(known.map((cell) => [cell, 'known'])));
  return steps.map((step) => ({ technique: step.technique, sentences: teller.tell(step) }));
}

/** A hint's proof as a person is told it. */
export function tellProof(hint: Grounds, position: Tiled): Passage[] {
  const { steps } = hint;
  const passages = tellEachStep(hint, position);
  const run = steps.findIndex(({ technique }) => technique !== 'all-mines');
  if (run <= LONGEST_RUN || !steps.some(({ technique }) => technique === 'count')) return passages;

  const clues = steps.slice(0, run).flatMap((step) => step.clues);
  const cells = [...new Set(steps.slice(0, run).flatMap((step) => step.mines))];
  const together: Sentence = {
    phrases: say`${run} numbers each have just as many covered neighbours as they show, so those ${cells.length} cells are mines${{ cells }}`,
    marks: [
      ['clue', clues],
      ['mine', cells],
    ],
  };
  return [{ technique: 'all-mines', sentences: [together] }, ...passages.slice(run)];
}

function inLots<T>(items: T[], size: number): T[][] {
  return items.flatMap((_, index) =>
    index % size === 0 ? [items.slice(index, index + size)] : [],
  );
}

function withCounted({ phrases, marks }: Sentence, needs: Need[]): Sentence {
  const cells = needs.flatMap((need) => need.cells);
  return { phrases, marks: [...marks, ['shared', cells]], isAddingUp: true };
}

/** Puts steps into words in turn, and remembers what the listener knows. */
class Teller {
  readonly #position: Tiled;
  readonly #decided: Map<Cell, MarkRole>;
  /** How many suppositions it is within. */
  readonly #depth: number;

  constructor(position: Tiled, decided: Map<Cell, MarkRole>, depth = 0) {
    this.#position = position;
    this.#decided = decided;
    this.#depth = depth;
  }

  tell(step: Step): Sentence[] {
    const sentences = this.#sentencesOf(step);
    const isSupposed = this.#depth > 0;
    for (const cell of step.safe) this.#decided.set(cell, isSupposed ? 'supposed-safe' : 'safe');
    for (const cell of step.mines) this.#decided.set(cell, isSupposed ? 'supposed-mine' : 'known');
    return sentences;
  }

  #sentencesOf(step: Step): Sentence[] {
    switch (step.form) {
      case 'plain':
        return this.#plain(step);
      case 'groups':
        return step.links.flatMap((link, index) => this.#link(step, link, index));
      case 'tally':
        return this.#tally(step);
      case 'supposition':
        return this.#supposition(step);
      case 'untold': {
        const grounds =
          step.technique === 'count' ? 'the numbers and the mine count' : 'the numbers';
        const phrases = say`${grounds} together prove this cell safe${{ cells: step.safe }}, but the proof is too long to tell`;
        return [this.#concluding(step, phrases, [['clue', step.clues]])];
      }
    }
  }

  #plain(step: PlainStep): Sentence[] {
    const { technique, needs } = step;
    const [{ clue }] = needs;
    if (technique === 'all-safe')
      return [this.#concluding(step, words.allSafe(step, this.#minesAround(clue)))];
    if (technique === 'all-mines') {
      const covered = this.#around(clue).filter((cell) => !isOpen(this.#position.tiles[cell]));
      return [this.#concluding(step, words.allMines(step, this.#valueOf(clue), covered.length))];
    }
    const reasons = needs.length > 2 ? this.#pattern(step) : this.#pair(step);
    return [...this.#reducing(needs), ...reasons];
  }

  #pair(step: PlainStep): Sentence[] {
    const [high, low] = step.needs;
    const marks: Sentence['marks'] = [['shared', within(high.cells, low.cells)]];
    if (step.mines.length === 0)
      return [this.#concluding(step, words.sharesAll(high, low, step.safe), marks)];
    const first = this.#needingMore(step, high, low);
    if (step.safe.length === 0) return [first];
    return [first, this.#concluding(step, words.stillNeeds(high, low, step.safe), marks)];
  }

  /** A 1-2-1 or a 1-2-2-1 is a 1-2 from each end. */
  #pattern(step: PlainStep): Sentence[] {
    const [first, second] = step.needs;
    const [last, lastButOne] = step.needs.toReversed();
    return [
      this.#needingMore(step, second, first),
      this.#needingMore(step, lastButOne, last),
      this.#concluding(step, words.endsAreMet(step)),
    ];
  }

  #needingMore(step: PlainStep, high: Need, low: Need): Sentence {
    const part = { ...step, safe: [], mines: outside(high.cells, low.cells) };
    return this.#concluding(part, words.needsMore(high, low), [
      ['shared', within(high.cells, low.cells)],
    ]);
  }

  /** Says what numbers still need, where that is less than they show. */
  #reducing(needs: Need[]): Sentence[] {
    const reduced = needs.filter(({ clue, mines }) => mines < this.#valueOf(clue));
    return inLots(reduced, REDUCED_AT_ONCE).map((lot) => {
      const phrases = lot.flatMap((need, index) => {
        const value = this.#valueOf(need.clue);
        const cells = this.#minesAround(need.clue);
        const total = index === 0 ? words.mines(value) : value;
        return say`${index === 0 ? '' : '; '}${words.the(need)} has ${value - need.mines} of its ${total}${{ cells }}, so it needs ${need.mines}`;
      });
      return this.#sentence(phrases);
    });
  }

  #link(step: GroupStep, { inner, outer, shared, rest }: Link, index: number): Sentence[] {
    const needs = [inner, outer].flatMap(({ clue, ...need }) =>
      clue === undefined ? [] : { clue, ...need },
    );
    const group = [inner, outer].flatMap(({ clue, cells }) => (clue === undefined ? cells : []));
    const spare = inner.cells.length - shared.cells.length;
    const proviso =
      shared.bound === 'at least' && spare > 0
        ? ` and has just ${counted(spare, 'other cell')}`
        : '';
    const sharing = shared.cells.length === 1 ? 'cell' : 'cells';
    const limit =
      spare === 0
        ? say`${words.claimOf(inner)}, and shares all its cells${{ cells: shared.cells }} with ${words.nameOf(outer)}`
        : say`${words.claimOf(inner)}${proviso}, so the ${sharing} it shares with ${words.nameOf(outer)}${{ cells: shared.cells }} ${words.theyHold(shared)}`;

    const grounds = say`${words.claimOf(outer)} and the shared ${sharing} ${words.theyHold(shared)}`;
    const marks: Sentence['marks'] = [['shared', shared.cells]];
    const ending = step.safe.length > 0 ? words.othersAreSafe : words.othersAreMines;
    const consequence =
      index === step.links.length - 1
        ? this.#concluding(step, say`${grounds}, so ${ending(rest.cells)}`, marks)
        : this.#sentence(
            say`${grounds}, so its other cells${{ cells: rest.cells }} ${words.theyHold(rest)}: call them the group${index > 0 ? ' now' : ''}`,
            [['area', rest.cells], ...marks],
          );
    return [
      ...this.#reducing(needs),
      this.#sentence(limit, [['area', group], ...marks]),
      consequence,
    ];
  }

  #tally(step: TallyStep): Sentence[] {
    const { left, needs, others } = step.tally;
    const cells = { cells: others };
    const needed = minesNeeded(needs);
    const room = counted(others.length, needs.length > 0 ? 'other cell' : 'cell');
    let phrases: Phrase[];
    if (step.mines.length > 0) {
      const spare =
        needs.length > 0
          ? `that leaves ${left - needed} of the ${left}`
          : `that is ${words.mines(left)}`;
      phrases = say`${spare} for just ${room}, so ${others.length === 1 ? 'it is a mine' : 'they are all mines'}${cells}`;
    } else if (left === 0) {
      phrases = say`no mine is left, so every other cell is safe${cells}`;
    } else {
      const all = left === 1 ? 'the one mine that is' : `all ${left} mines that are`;
      phrases = say`those cells hold ${all} left, so every other cell is safe${cells}`;
    }
    return [...this.#addingUp(step.tally), withCounted(this.#concluding(step, phrases), needs)];
  }

  /** How many mines are left, and how many of them some numbers need. */
  #addingUp({ left, needs }: Tally): Sentence[] {
    const total = this.#position.mines;
    const found = total - left;
    const placed = `${found} of the ${words.mines(total)} ${found === 1 ? 'is' : 'are'} ${this.#depth > 0 ? 'placed' : 'known'}`;
    const remainder = `${left === 0 ? 'none' : left} ${left > 1 ? 'are' : 'is'} left`;
    const count =
      found === 0 ? `the board has ${words.mines(total)} in all` : `${placed}, so ${remainder}`;
    const sentences = [this.#sentence([count], this.#marksOf([...this.#decided.keys()]))];
    const added: Need[] = [];
    for (const lot of inLots(needs, NUMBERS_ADDED_AT_ONCE)) {
      const isFirst = added.length === 0;
      added.push(...lot);
      const amounts =
        lot.length > 1 ? `need ${words.amountsOf(lot)}` : `needs ${words.mines(lot[0].mines)}`;
      const phrases =
        added.length === 1
          ? say`${words.the(lot[0])} needs ${words.mines(lot[0].mines)} in the cells around it${{ cells: lot[0].cells }}`
          : say`${words.theNumbers(lot)} ${amounts}${isFirst ? ' and share no cell' : ' in cells not yet counted'}, which makes ${words.mines(minesNeeded(added))}`;
      sentences.push(...this.#reducing(lot), withCounted(this.#sentence(phrases), added));
    }
    return sentences;
  }

  #supposition(step: SupposedStep): Sentence[] {
    const supposesMine = step.safe.length > 0;
    const cells = supposesMine ? step.safe : step.mines;
    const role = supposesMine ? 'supposed-mine' : 'supposed-safe';
    const [supposed, truth] = supposesMine ? ['a mine', 'safe'] : ['safe', 'a mine'];
    const inside = new Teller(
      this.#position,
      new Map(this.#decided).set(cells[0], role),
      this.#depth + 1,
    );
    const isNested = this.#depth > 0;
    return [
      {
        phrases: say`suppose ${isNested ? 'also ' : ''}that this cell${{ cells }} is ${supposed}`,
        marks: [[role, cells]],
      },
      ...step.steps.flatMap((each) => inside.tell(each)),
      ...inside.#clash(step.clash),
      this.#concluding(
        step,
        say`so ${isNested ? 'that further' : 'the'} supposition was wrong: this cell${{ cells }} ${isNested ? 'would have to be' : 'is'} ${truth}`,
      ),
    ];
  }

  #clash(clash: Clash): Sentence[] {
    if ('needs' in clash) {
      const { needs } = clash;
      const phrases = say`but then ${words.unmet(needs, this.#valueOf(needs[0].clue))}`;
      if (needs.length === 1) return [this.#sentence(phrases)];
      const shared = within(needs[0].cells, needs[1].cells);
      return [...this.#reducing(needs), this.#sentence(phrases, [['shared', shared]])];
    }
    const { left, needs, others } = clash.tally;
    const total = this.#position.mines;
    if (left < 0) {
      const phrases = say`but that makes ${words.mines(total - left)}, and the board has only ${total}`;
      return [this.#sentence(phrases, this.#marksOf([...this.#decided.keys()]))];
    }
    const spare = left - minesNeeded(needs);
    const room =
      others.length === 0 ? 'no other cell' : `just ${counted(others.length, 'other cell')}`;
    const phrases =
      spare < 0
        ? say`but that is too many, with ${left === 0 ? 'none' : `only ${left}`} left`
        : say`but that leaves ${words.mines(spare)} to place, and ${room}`;
    return [...this.#addingUp(clash.tally), withCounted(this.#sentence(phrases), needs)];
  }

  #concluding(
    { safe, mines, form }: Step,
    phrases: Phrase[],
    marks: Sentence['marks'] = [],
  ): Sentence {
    const isSupposed = this.#depth > 0;
    return this.#sentence(isSupposed && form === 'plain' ? say`then ${phrases}` : phrases, [
      ...marks,
      [isSupposed ? 'supposed-safe' : 'safe', safe],
      [isSupposed ? 'supposed-mine' : 'mine', mines],
    ]);
  }

  /** Its picture also shows all that is supposed, and what is known around its numbers. */
  #sentence(phrases: Phrase[], marks: Sentence['marks'] = []): Sentence {
    const around = cluesIn({ phrases, marks }).flatMap((clue) => this.#around(clue));
    const supposed =
      this.#depth > 0 ? [...this.#decided].filter(([, role]) => role.startsWith('supposed')) : [];
    return {
      phrases,
      marks: [...this.#marksOf([...around, ...supposed.map(([cell]) => cell)]), ...marks],
    };
  }

  #marksOf(cells: Cell[]): Sentence['marks'] {
    return cells.flatMap((cell): Sentence['marks'] => {
      const role = this.#decided.get(cell);
      return role ? [[role, [cell]]] : [];
    });
  }

  #minesAround(clue: Cell): Cell[] {
    return this.#around(clue).filter((cell) => {
      const role = this.#decided.get(cell);
      return role === 'known' || role === 'supposed-mine';
    });
  }

  #around(clue: Cell): readonly Cell[] {
    return neighboursOf(this.#position)[clue];
  }

  #valueOf(clue: Cell): number {
    return Number(this.#position.tiles[clue]);
  }
}
