import type { Cell } from '../../grid.ts';
import { COST, charge } from '../budget.ts';
import type { Knowledge } from '../knowledge.ts';
import { type Finder, type Need, needOf, outside, type PlainStep, within } from './step.ts';

function stepOf(
  technique: PlainStep['technique'],
  needs: Need[],
  safe: Cell[],
  mines: Cell[],
): PlainStep {
  return { form: 'plain', technique, needs, clues: needs.map(({ clue }) => clue), safe, mines };
}

function singleStep(need: Need): PlainStep | undefined {
  if (need.mines === 0) return stepOf('all-safe', [need], need.cells, []);
  return need.mines === need.cells.length ? stepOf('all-mines', [need], [], need.cells) : undefined;
}

/** How many of its mines `high` has no room for, once its own cells are full and `low` is met. */
export function excessOf(high: Need, low: Need): number {
  let excess = high.mines - low.mines;
  for (const cell of high.cells) if (!low.cells.includes(cell)) excess--;
  return excess;
}

function pairStep(high: Need, low: Need): PlainStep | undefined {
  if (excessOf(high, low) !== 0) return undefined;
  const mines = outside(high.cells, low.cells);
  const safe = outside(low.cells, high.cells);
  if (mines.length > 0) return stepOf('1-2', [high, low], safe, mines);
  return safe.length > 0 ? stepOf('1-1', [high, low], safe, []) : undefined;
}

/** Every two numbers that share a cell, both ways round. */
export function pairsOf(needs: Need[], { board: { width } }: Knowledge): [Need, Need][] {
  const pairs: [Need, Need][] = [];
  needs.forEach((first, index) => {
    let next = index + 1;
    for (; next < needs.length && needs[next].clue - first.clue <= 2 * width + 2; next++) {
      const second = needs[next];
      if (Math.abs((second.clue % width) - (first.clue % width)) > 2) continue;
      if (within(first.cells, second.cells).length > 0)
        pairs.push([first, second], [second, first]);
    }
    charge((next - index) * COST.look);
  });
  charge(pairs.length * COST.step);
  return pairs;
}

/** Each pattern's needs, and the places along it that face a mine. */
const PATTERNS = {
  '1-2-1': { wanted: [1, 2, 1], facingMines: [0, 2] },
  '1-2-2-1': { wanted: [1, 2, 2, 1], facingMines: [1, 2] },
};

function patternSteps(
  technique: keyof typeof PATTERNS,
  needs: Need[],
  knowledge: Knowledge,
): PlainStep[] {
  const { wanted, facingMines } = PATTERNS[technique];
  const { width } = knowledge.board;
  const lineOf = (cell: Cell, along: number) =>
    along === 1 ? Math.floor(cell / width) : cell % width;

  const stepFrom = (first: Cell, along: number): PlainStep | undefined => {
    const clues = wanted.map((_, place) => first + place * along);
    const fits = (clue: Cell, place: number) =>
      knowledge.isClue(clue) &&
      knowledge.need[clue] === wanted[place] &&
      lineOf(clue, along) === lineOf(first, along);
    if (!clues.every(fits)) return undefined;
    const row = clues.map((clue) => needOf(knowledge, clue));
    const wall = [...new Set(row.flatMap(({ cells }) => cells))];
    const isStraight = wall.every((cell) => lineOf(cell, along) === lineOf(wall[0], along));
    if (!isStraight || row.slice(1, -1).some(({ cells }) => cells.length !== 3)) return undefined;
    const towardsWall = row[1].cells[1] - row[1].clue;
    const mines = facingMines.map((place) => clues[place] + towardsWall);
    return stepOf(technique, row, outside(wall, mines), mines);
  };

  const steps: PlainStep[] = [];
  for (const { clue } of needs.filter(({ mines }) => mines === 1)) {
    for (const along of [1, width]) {
      const step = knowledge.need[clue + along] === 2 && stepFrom(clue, along);
      if (step) steps.push(step);
    }
  }
  return steps;
}

export const findSingles: Finder = (needs) => needs.flatMap((need) => singleStep(need) ?? []);

export const findPairs: Finder = (needs, knowledge) =>
  pairsOf(needs, knowledge).flatMap(([high, low]) => pairStep(high, low) ?? []);

/** The easiest kind of pair or pattern that there is. A 1-2 within a pattern is told as the pattern. */
export const findPairsOrPatterns: Finder = (needs, knowledge) => {
  const pairs = findPairs(needs, knowledge);
  const equal = pairs.filter(({ technique }) => technique === '1-1');
  if (equal.length > 0 || pairs.length === 0) return equal;
  const short = patternSteps('1-2-1', needs, knowledge);
  const long = patternSteps('1-2-2-1', needs, knowledge);
  const patterns = [...short, ...long];
  charge(pairs.length * patterns.length * COST.edge);
  const apart = pairs.filter(
    ({ clues: [high, low] }) =>
      !patterns.some(({ clues }) => clues.includes(high) && clues.includes(low)),
  );
  return [apart, short, long].find((steps) => steps.length > 0) ?? [];
};

/** A step as it reads to someone who knows only what it rests on, and not all that was known. */
export function restated(step: PlainStep, knowledge: Knowledge): PlainStep {
  if (step.clues.length > 2) return step;
  const [first, second] = step.clues.map((clue) => needOf(knowledge, clue));
  return (second ? pairStep(first, second) : singleStep(first)) ?? step;
}
