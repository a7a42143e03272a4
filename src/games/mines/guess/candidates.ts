import { type Cell, distance } from '../grid.ts';
import { COST, spend } from '../solver/budget.ts';
import { UNKNOWN } from '../solver/knowledge.ts';
import { lowestBit, sizeOf } from '../solver/masks.ts';
import type { Counted } from '../solver/odds.ts';

/** How many cells that touch no number are looked at: beside the frontier, and away from it. */
const LOOKED_AT = { shore: 10, sea: 2 };

/** Where a cell lies: touching no number nor any cell that does, beside such a cell, or beside a number. */
const SEA = 0;
const SHORE = 1;
export const FRONTIER = 2;

export interface Candidate {
  cell: Cell;
  safety: number;
  /** The chance that no unproved mine touches it, as if its neighbours were independent. */
  zeroChance: number;
  /** How many of its unknown neighbours are mines, on average. */
  expectedMines: number;
}

export function zonesOf({ knowledge, count }: Counted): Uint8Array {
  const { unknown, geometry } = knowledge;
  const zones = new Uint8Array(unknown.length);
  for (const { cells } of count.boxes) {
    for (const cell of cells) {
      zones[cell] = FRONTIER;
      for (let rest = unknown[cell]; rest; rest &= rest - 1)
        zones[cell + geometry.offsets[lowestBit(rest)]] ||= SHORE;
    }
  }
  return zones;
}

/** The frontier, and the few cells beyond it that are likeliest to be zeros. The safest come first. */
export function candidatesOf(position: Counted, zones: Uint8Array): Candidate[] {
  const { knowledge, count, odds } = position;
  const { board, status, unknown } = knowledge;
  const frontier: Candidate[] = [];
  const shore: Candidate[] = [];
  const sea: Cell[] = [];
  for (let cell = 0; cell < status.length; cell++) {
    if (status[cell] !== UNKNOWN || odds.probabilities[cell] === 1) continue;
    if (zones[cell] !== SEA)
      (zones[cell] === SHORE ? shore : frontier).push(candidateAt(position, cell));
    else if (sizeOf(unknown[cell]) < 8 || sea.length < LOOKED_AT.sea) sea.push(cell);
  }

  // In the sea, fewer neighbours make a zero likelier. Of two corners the nearer is better, since
  // what it opens is likelier to join up with the rest.
  spend(sea.length * count.regions.length * COST.look);
  const rankOf = (cell: Cell) => {
    let nearest = status.length;
    for (const { boxes } of count.regions)
      nearest = Math.min(nearest, distance(board, cell, boxes[0].cells[0]));
    return sizeOf(unknown[cell]) * status.length + nearest;
  };
  const bestOfSea = lowest(sea, LOOKED_AT.sea, rankOf).map((cell) => candidateAt(position, cell));
  const bestOfShore = lowest(shore, LOOKED_AT.shore, ({ zeroChance }) => -zeroChance);
  return frontier
    .concat(bestOfSea, bestOfShore)
    .sort((a, b) => b.safety - a.safety || b.zeroChance - a.zeroChance);
}

function candidateAt({ knowledge: { unknown, geometry }, odds }: Counted, cell: Cell): Candidate {
  let zeroChance = 1;
  let expectedMines = 0;
  for (let rest = unknown[cell]; rest; rest &= rest - 1) {
    const risk = odds.probabilities[cell + geometry.offsets[lowestBit(rest)]] ?? 0;
    if (risk < 1) zeroChance *= 1 - risk;
    expectedMines += risk;
  }
  return { cell, safety: 1 - (odds.probabilities[cell] ?? 1), zeroChance, expectedMines };
}

/** The few items of the lowest rank, in order. The earlier wins a tie. */
function lowest<T>(items: T[], count: number, rankOf: (item: T) => number): T[] {
  const kept: T[] = [];
  const ranks: number[] = [];
  for (const item of items) {
    const rank = rankOf(item);
    let place = kept.length;
    for (; place > 0 && ranks[place - 1] > rank; place--) {
      if (place === count) continue;
      kept[place] = kept[place - 1];
      ranks[place] = ranks[place - 1];
    }
    if (place === count) continue;
    kept[place] = item;
    ranks[place] = rank;
  }
  return kept;
}
