import { range } from '../../../core/numbers.ts';
import { InputError } from '../../../core/result.ts';
import { counted } from '../../../core/words.ts';
import { type Cell, distance, neighboursOf } from '../grid.ts';
import type { Tiled } from '../position.ts';
import { isOpen, TILE } from '../types.ts';
import { describeCell } from '../words.ts';
import { COST, OverBudget, onBudget, spend } from './budget.ts';
import { type Contradiction, countLayouts } from './count.ts';
import { Knowledge, SAFE } from './knowledge.ts';

/** Past this much work, the blame stays where the contradiction was met. */
const SEARCH_BUDGET = 20_000_000;

/** No layout of mines fits a position. */
export class ImpossiblePosition extends InputError {
  /** The number that cannot hold, or else the mine count. */
  readonly fault: Contradiction['broken'];

  constructor(position: Tiled, { broken }: Contradiction) {
    const fault = broken === 'count' ? broken : numberAtFault(position, broken);
    const culprit =
      fault === 'count'
        ? `the count of ${counted(position.mines, 'mine')}`
        : `the ${position.tiles[fault]} at ${describeCell(position, fault)}`;
    super(`the position is impossible: ${culprit} cannot hold`);
    this.fault = fault;
  }
}

/**
 * A wrong number misleads the steps that follow from it, so the contradiction is often met at a
 * sound one. This looks for the nearest number without which all the others agree.
 */
function numberAtFault(position: Tiled, met: Cell): Cell {
  const { tiles } = position;
  const neighbours = neighboursOf(position);
  const coveredAround = (cell: Cell) =>
    neighbours[cell].filter((other) => !isOpen(tiles[other])).length;
  const numbers = range(tiles.length).filter((cell) => isOpen(tiles[cell]));
  const tooHigh = numbers.find((cell) => Number(tiles[cell]) > coveredAround(cell));
  if (tooHigh !== undefined) return tooHigh;

  const suspects = numbers
    .filter((cell) => coveredAround(cell) > 0)
    .sort((a, b) => distance(position, met, a) - distance(position, met, b));
  try {
    const search = () => suspects.find((cell) => agreeWithout(position, cell));
    return onBudget(SEARCH_BUDGET, search).result ?? met;
  } catch (error) {
    if (error instanceof OverBudget) return met;
    throw error;
  }
}

function agreeWithout(position: Tiled, cell: Cell): boolean {
  const { tiles } = position;
  spend(tiles.length * COST.cell);
  const knowledge = new Knowledge(position);
  knowledge.read(tiles.slice(0, cell) + TILE.covered + tiles.slice(cell + 1));
  knowledge.decide(cell, SAFE);
  knowledge.deduceAll();
  const count = countLayouts(knowledge);
  return !('broken' in count) || count.broken === 'count';
}
