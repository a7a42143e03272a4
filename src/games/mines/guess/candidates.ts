import { type Cell, distance } from '../grid.ts';
import { COST, spend } from '../solver/budget.ts';
import { UNKNOWN } from '../solver/knowledge.ts';
import { lowestBit, sizeOf } from '../solver/masks.ts';
import type { Solution } from '../solver/odds.ts';

/** How many cells that touch no number are looked at: beside the frontier, and away from it. */
const LOOKED_AT = { shore: 10, sea: 2 };

export interface Candidate {
  cell: Cell;
  safety: number;
  /** The chance that no unproved mine touches it, as if its neighbours were independent. */
  zeroChance: number;
  /** How many of its unknown neighbours are mines, on average. */
  expectedMines: number;
}

/** The frontier, and the few cells beyond it that are likeliest to be zeros. The safest come first. */
export function candidatesOf({ knowledge, count, odds }: Solution): Candidate[] {
  const { board, status, unknown, geometry } = knowledge;
  const isFrontier = new Uint8Array(status.length);
  for (const box of count.boxes) for (const cell of box.cells) isFrontier[cell] = 1;

  const frontier: Candidate[] = [];
  const shore: Candidate[] = [];
  const sea: Candidate[] = [];
  for (let cell = status.indexOf(UNKNOWN); cell >= 0; cell = status.indexOf(UNKNOWN, cell + 1)) {
    const safety = 1 - (odds.probabilities[cell] ?? 1);
    if (safety === 0) continue;
    const candidate = { cell, safety, zeroChance: 1, expectedMines: 0 };
    let touchesFrontier = false;
    for (let rest = unknown[cell]; rest; rest &= rest - 1) {
      const other = cell + geometry.offsets[lowestBit(rest)];
      const risk = odds.probabilities[other] ?? 0;
      if (risk < 1) candidate.zeroChance *= 1 - risk;
      candidate.expectedMines += risk;
      touchesFrontier ||= isFrontier[other] === 1;
    }
    if (isFrontier[cell]) frontier.push(candidate);
    else if (touchesFrontier) shore.push(candidate);
    else if (sizeOf(unknown[cell]) < 8 || sea.length < LOOKED_AT.sea) sea.push(candidate);
  }

  // Of two corners the nearer is better, since what it opens is likelier to join up with the rest.
  const remoteness = ({ cell }: Candidate) => {
    spend(count.regions.length * 2 * COST.look);
    return count.regions.reduce(
      (least, { boxes }) => Math.min(least, distance(board, cell, boxes[0].cells[0])),
      status.length,
    );
  };
  shore.sort((a, b) => b.zeroChance - a.zeroChance);
  sea.sort((a, b) => b.zeroChance - a.zeroChance || remoteness(a) - remoteness(b));
  return [...frontier, ...sea.slice(0, LOOKED_AT.sea), ...shore.slice(0, LOOKED_AT.shore)].sort(
    (a, b) => b.safety - a.safety || b.zeroChance - a.zeroChance,
  );
}
