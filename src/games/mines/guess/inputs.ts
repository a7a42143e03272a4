// What the correction is told of a guess. After any change here, run `npm run train`.
import { type Cell, columnOf, rowOf, type Size } from '../grid.ts';
import type { Knowledge } from '../solver/knowledge.ts';
import { lowestBit } from '../solver/masks.ts';
import type { Counted } from '../solver/odds.ts';
import { type Aftermath, doubtIn } from './aftermath.ts';
import { FRONTIER } from './candidates.ts';

/** Any larger area is much the same to a guess. */
const LARGE_AREA = 40;

/** Expert's density, which stands in for the risk of the sea where there is none. */
const USUAL_RISK = 0.2;

/** A guess as the look ahead has judged it. */
export interface Scored {
  cell: Cell;
  score: number;
  excuse: number;
  after: Aftermath;
}

export type Inputs = ReturnType<typeof inputsOf>;

export function inputsOf(position: Counted, zones: Uint8Array, guess: Scored, bestScore: number) {
  const { knowledge, count } = position;
  const { cell, score, excuse, after } = guess;
  const neighbours = knowledge.geometry.cellsOf(cell, knowledge.unknown[cell]);
  const before = doubtIn(count);
  const onAverage = (sum: number) => sum / after.chance;
  return {
    /** The logarithm of its score's share of the best. */
    behindBest: Math.log(score / bestScore),
    /** The part of its risk that a coin toss would cost anyway. */
    excuse,

    // Where it lies.
    besideEdge: Number(distanceToEdge(knowledge.board, cell) === 1),
    onFrontier: Number(zones[cell] === FRONTIER),
    unknownNeighbours: neighbours.length,
    /** Those of them that touch no number. */
    untouchedNeighbours: neighbours.filter((other) => zones[other] !== FRONTIER).length,
    /** How many cells touch just the same numbers. */
    boxSize: count.boxes.find(({ cells }) => cells.includes(cell))?.cells.length ?? 0,
    /** The logarithm of how many unknown cells are joined to it. */
    areaSize: Math.log(areaAround(knowledge, cell)),

    // What follows if it is safe. `Outlook` says what a lead is.
    oneLeadChance: onAverage(after.oneLead),
    leads: onAverage(after.leads),
    leadsToSea: onAverage(after.leadsToSea),
    possibleZeros: onAverage(after.possibleZeros),
    /** The risks of the two safest cells, where there is no lead. */
    nextRisk: onAverage(after.nextRisk),
    secondRisk: onAverage(after.secondRisk),
    frontierAdded: onAverage(after.frontier) - before.frontier,
    varianceAdded: onAverage(after.variance) - before.variance,

    // The position.
    /** How early it is. The logarithm is taken twice, to keep the largest boards in range. */
    layoutsLeft: Math.log(1 + count.logLayouts),
    seaRisk: count.seaSize > 0 ? count.seaChance : USUAL_RISK,
  };
}

function distanceToEdge(size: Size, cell: Cell): number {
  const [column, row] = [columnOf(size, cell), rowOf(size, cell)];
  return Math.min(column, row, size.width - 1 - column, size.height - 1 - row);
}

function areaAround({ unknown, geometry }: Knowledge, start: Cell): number {
  const area = [start];
  for (const cell of area) {
    if (area.length >= LARGE_AREA) return LARGE_AREA;
    for (let rest = unknown[cell]; rest; rest &= rest - 1) {
      const other = cell + geometry.offsets[lowestBit(rest)];
      if (!area.includes(other)) area.push(other);
    }
  }
  return area.length;
}
