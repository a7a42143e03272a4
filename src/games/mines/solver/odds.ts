import type { Cell } from '../grid.ts';
import type { Tiled } from '../position.ts';
import { COST, charge, OverBudget } from './budget.ts';
import { type Contradiction, type Count, countLayouts } from './count.ts';
import { estimateLayouts } from './estimate.ts';
import { ImpossiblePosition } from './fault.ts';
import { Knowledge, MINE, OPEN, UNKNOWN } from './knowledge.ts';

export interface Odds {
  /** Each cell's chance of being a mine, or null where it is open. */
  probabilities: (number | null)[];
  /** False where the position was too hard to count. The chances are then estimates. */
  exact: boolean;
  /** The covered cells that are proved safe, and those proved to be mines. */
  safe: Cell[];
  mines: Cell[];
}

/** A position after every step and the count, for choosing and explaining a move. */
export interface Solution extends Counted {
  position: Tiled;
}

export interface Counted {
  knowledge: Knowledge;
  count: Count;
  odds: Odds;
}

/** The numbers of a position, with nothing deduced yet. Flags count as covered cells. */
export function knowledgeOf(position: Tiled): Knowledge {
  const knowledge = new Knowledge(position);
  charge(position.tiles.length * COST.cell);
  knowledge.read(position.tiles);
  return knowledge;
}

/** Throws an InputError if no layout of mines fits the position. */
export function solve(position: Tiled, knowledge = knowledgeOf(position)): Solution {
  knowledge.deduceAll();
  const count = countOrEstimate(knowledge);
  if ('broken' in count) throw new ImpossiblePosition(position, count);
  return { position, knowledge, count, odds: oddsOf(knowledge, count) };
}

export function countOrEstimate(knowledge: Knowledge): Count | Contradiction {
  if (knowledge.broken !== undefined) return { broken: knowledge.broken };
  if (knowledge.minesLeft < 0 || knowledge.minesLeft > knowledge.unknownCount)
    return { broken: 'count' };
  try {
    return countLayouts(knowledge);
  } catch (error) {
    if (error instanceof OverBudget) return estimateLayouts(knowledge);
    throw error;
  }
}

export function oddsOf({ status }: Knowledge, count: Count): Odds {
  const probabilities = new Array<number | null>(status.length).fill(null);
  for (let cell = 0; cell < status.length; cell++) {
    if (status[cell] === UNKNOWN) probabilities[cell] = count.seaChance;
    else if (status[cell] !== OPEN) probabilities[cell] = status[cell] === MINE ? 1 : 0;
  }
  for (const { cells, chance } of count.boxes) {
    for (const cell of cells) probabilities[cell] = chance;
  }
  const safe: Cell[] = [];
  const mines: Cell[] = [];
  for (let cell = 0; cell < probabilities.length; cell++) {
    if (probabilities[cell] === 0) safe.push(cell);
    if (probabilities[cell] === 1) mines.push(cell);
  }
  return { probabilities, exact: Number.isFinite(count.logLayouts), safe, mines };
}
