import { sum } from '../../../../core/numbers.ts';
import type { Cell } from '../../grid.ts';
import type { MinesTechnique } from '../../techniques.ts';
import type { Knowledge } from '../knowledge.ts';

/** What a number still asks for: so many more mines, among its undecided neighbours. */
export interface Need {
  clue: Cell;
  mines: number;
  cells: Cell[];
}

interface Conclusion {
  /** Every number that the step uses. */
  clues: Cell[];
  safe: Cell[];
  mines: Cell[];
}

/** One number, a pair or a pattern. Of a pair, the one whose own cells are mines comes first. */
export interface PlainStep extends Conclusion {
  form: 'plain';
  technique: Exclude<MinesTechnique, 'chain' | 'count'>;
  needs: Need[];
}

/** Some cells and the mines among them: a number's own, or what is left of them after a link. */
export interface Group {
  clue?: Cell;
  cells: Cell[];
  bound: 'exactly' | 'at least' | 'at most';
  mines: number;
}

/** `inner` limits the mines in the cells that it shares with `outer`, and so those in the rest of `outer`. */
export interface Link {
  inner: Group;
  outer: Group;
  shared: Group;
  rest: Group;
}

export interface GroupStep extends Conclusion {
  form: 'groups';
  technique: 'chain';
  links: Link[];
}

/** The mines that are left, against numbers that share no cell and the cells that none of them touches. */
export interface Tally {
  left: number;
  needs: Need[];
  others: Cell[];
}

export interface TallyStep extends Conclusion {
  form: 'tally';
  technique: 'count';
  tally: Tally;
}

/** What cannot be met: one number, two together, or the mine count. */
export type Clash = { needs: Need[] } | { tally: Tally };

/** Supposes the opposite of its one conclusion, and follows that to a clash. */
export interface SupposedStep extends Conclusion {
  form: 'supposition';
  technique: 'chain' | 'count';
  steps: Step[];
  clash: Clash;
}

/** True, but too long to tell. */
interface UntoldStep extends Conclusion {
  form: 'untold';
  technique: 'chain' | 'count';
}

/** One step of reasoning, as a person would take it. It is plain data, since a worker sends it. */
export type Step = PlainStep | GroupStep | TallyStep | SupposedStep | UntoldStep;

/** Finds the steps of one kind that can be taken now. The needs are in reading order. */
export type Finder = (needs: Need[], knowledge: Knowledge) => Step[];

export function needOf(knowledge: Knowledge, clue: Cell): Need {
  const cells = knowledge.geometry.cellsOf(clue, knowledge.unknown[clue]);
  return { clue, mines: knowledge.need[clue], cells };
}

export const within = (cells: Cell[], others: Cell[]) =>
  cells.filter((cell) => others.includes(cell));

export const outside = (cells: Cell[], others: Cell[]) =>
  cells.filter((cell) => !others.includes(cell));

export const decidedBy = ({ safe, mines }: Step) => [...safe, ...mines];

export const minesNeeded = (needs: Need[]) => sum(needs.map(({ mines }) => mines));

/** A step of more inferences than this is too long to tell. */
export const LONGEST_STEP = 20;
export const NUMBERS_ADDED_AT_ONCE = 3;

/** How many inferences a step is told in. */
export function lengthOf(step: Step): number {
  const ending = (last: Clash) =>
    1 + ('tally' in last ? Math.ceil(last.tally.needs.length / NUMBERS_ADDED_AT_ONCE) : 0);
  if (step.form === 'supposition') return sum(step.steps.map(lengthOf)) + ending(step.clash);
  if (step.form === 'groups') return step.links.length;
  return step.form === 'tally' ? ending(step) : 1;
}

/** How hard a step is to follow, for choosing among proofs. */
export function effortOf(step: Step): number {
  if (step.form === 'supposition') return sum(step.steps.map(effortOf)) + 6;
  return step.clues.length === 1 ? 1 : 3 * lengthOf(step);
}
