import { type Cell, distance, neighboursOf } from '../../grid.ts';
import { COST, charge, isBudgetSpent } from '../budget.ts';
import { provedByNumbers } from '../count.ts';
import { frontierOf } from '../frontier.ts';
import { type Content, type Knowledge, MINE, SAFE, UNKNOWN } from '../knowledge.ts';
import { groupStep } from './groups.ts';
import { type Finder, needOf, type Step } from './step.ts';
import { type Means, suppose } from './suppose.ts';

/** How many of the cells nearest the cursor are tried, with one supposition, two and three. */
const CELLS_TRIED = [12, 4, 2];
const MOST_CLUES = 48;

/** What the solver has proved, and a person is to be shown. Each list has the nearest first. */
export interface Goals {
  targets: Cell[];
  /** Other cells, which may be a way to the targets. */
  safe: Cell[];
  mines: Cell[];
  withCount: boolean;
}

/** Finders of chains and counts, the simplest first, and at each depth the targets before other cells. */
export function hardFinders({ targets, safe, mines, withCount }: Goals): Finder[] {
  return CELLS_TRIED.flatMap((tried, depth) => {
    const finder =
      (cells: Cell[], content: Content): Finder =>
      (needs, knowledge) => {
        const clues = needs.map(({ clue }) => clue);
        const open = cells.filter((cell) => knowledge.status[cell] === UNKNOWN);
        return unalike(knowledge, open)
          .slice(0, tried)
          .flatMap((cell) => hardStep(knowledge, cell, content, { clues, withCount, depth }) ?? []);
      };
    return [finder(targets, SAFE), finder(mines, MINE), finder(safe, SAFE)];
  });
}

/** One cell of each lot that touches just the same numbers. */
function unalike(knowledge: Knowledge, cells: Cell[]): Cell[] {
  charge(cells.length * COST.step);
  const neighbours = neighboursOf(knowledge.board);
  const seen = new Set<string>();
  return cells.filter((cell) => {
    const numbers = neighbours[cell].filter((other) => knowledge.isClue(other)).join();
    return !seen.has(numbers) && seen.add(numbers);
  });
}

function hardStep(
  knowledge: Knowledge,
  cell: Cell,
  content: Content,
  means: Means,
): Step | undefined {
  if (isBudgetSpent()) return undefined;
  let { clues } = means;
  if (!means.withCount) {
    clues = linkedClues(knowledge, clues, cell).slice(0, MOST_CLUES);
    if (means.depth > 0) clues = fewestClues(knowledge, clues, cell, content);
  }
  const step = suppose(knowledge, cell, content, {
    ...means,
    clues: clues.toSorted((a, b) => a - b),
  });
  if (step?.technique !== 'chain') return step;
  const needs = step.clues.map((clue) => needOf(knowledge, clue));
  return groupStep(needs, cell) ?? step;
}

/** The numbers that have any bearing on a cell, the nearest first. */
export function linkedClues(knowledge: Knowledge, clues: Cell[], cell: Cell): Cell[] {
  const component = frontierOf(knowledge, clues).find(({ boxes }) =>
    boxes.some(({ cells }) => cells.includes(cell)),
  );
  const away = (clue: Cell) => distance(knowledge.board, cell, clue);
  return (component?.clues ?? []).map((clue) => clue.cell).sort((a, b) => away(a) - away(b));
}

/** Drops each number that the proof can do without, the last first. */
function fewestClues(knowledge: Knowledge, all: Cell[], cell: Cell, content: Content): Cell[] {
  let clues = all;
  for (const clue of all.toReversed()) {
    if (isBudgetSpent()) break;
    const without = clues.filter((other) => other !== clue);
    const { safe, mines } = provedByNumbers(knowledge, without);
    if ((content === SAFE ? safe : mines).includes(cell)) clues = without;
  }
  return clues;
}
