import { chanceOf } from './arithmetic.ts';
import { COST, charge } from './budget.ts';
import type { Count } from './count.ts';
import { type Box, cluesOf, frontierOf } from './frontier.ts';
import type { Knowledge } from './knowledge.ts';

const ROUNDS = 25;

/** Keeps an estimate from passing for a proof. */
const DOUBT = 1e-3;

/**
 * Rough chances for a position that is too hard to count. Each round rescales the odds around every
 * number until it has its mines on average, and then those of the whole board likewise.
 */
export function estimateLayouts(knowledge: Knowledge): Count {
  const { unknownCount, minesLeft } = knowledge;
  const components = frontierOf(knowledge, cluesOf(knowledge));
  const boxes = components.flatMap((component) => component.boxes);
  charge(boxes.length * COST.estimate);
  const seaSize = boxes.reduce((size, box) => size - box.cells.length, unknownCount);
  const sea = { cells: { length: seaSize }, chance: 0 };
  const everything = [...boxes, sea];
  for (const group of everything) group.chance = doubted(minesLeft / unknownCount);

  for (let round = 0; round < ROUNDS; round++) {
    rescale(everything, minesLeft);
    for (const { clues } of components) {
      for (const clue of clues) rescale(clue.boxes, clue.need);
    }
  }
  return {
    boxes,
    regions: [],
    seaChance: sea.chance,
    seaSize,
    logLayouts: Number.POSITIVE_INFINITY,
  };
}

function rescale(
  groups: (Pick<Box, 'chance'> & { cells: { length: number } })[],
  mines: number,
): void {
  let size = 0;
  let expected = 0;
  for (const { cells, chance } of groups) {
    size += cells.length;
    expected += cells.length * chance;
  }
  const wanted = doubted(mines / size);
  const got = expected / size;
  for (const group of groups) {
    const mined = (group.chance * wanted) / got;
    const clear = ((1 - group.chance) * (1 - wanted)) / (1 - got);
    group.chance = doubted(chanceOf(mined, clear));
  }
}

function doubted(chance: number): number {
  return Math.min(1 - DOUBT, Math.max(DOUBT, chance));
}
