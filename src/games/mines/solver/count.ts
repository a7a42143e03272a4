import type { Cell } from '../grid.ts';
import { OverBudget } from './budget.ts';
import { combine } from './combine.ts';
import { type Box, cluesOf, frontierOf } from './frontier.ts';
import type { Knowledge } from './knowledge.ts';
import { narrowOrder } from './ordering.ts';
import { Trellis } from './trellis.ts';
import { freshWorkspace } from './workspace.ts';

/** The chance of a mine in every unknown cell. A chance of 0 or 1 is proved. */
export interface Count {
  boxes: Box[];
  regions: Region[];
  /** For each of the cells that touch no number. */
  seaChance: number;
  seaSize: number;
  logLayouts: number;
}

/** A component, with its layouts for each number of mines from the fewest up, as logarithms. */
export interface Region {
  boxes: Box[];
  fewest: number;
  logWays: number[];
}

/** No layout fits: a number cannot hold, or else the mine count. */
export interface Contradiction {
  broken: Cell | 'count';
}

/** Counts every layout that fits what is known. Throws OverBudget if that is too much work. */
export function countLayouts(knowledge: Knowledge): Count | Contradiction {
  if (knowledge.broken !== undefined) return { broken: knowledge.broken };
  const space = freshWorkspace();
  const boxes: Box[] = [];
  const regions: Region[] = [];
  const trellises: Trellis[] = [];
  let seaSize = knowledge.unknownCount;
  let spareMines = knowledge.minesLeft;
  for (const component of frontierOf(knowledge, cluesOf(knowledge))) {
    const trellis = new Trellis(
      space,
      narrowOrder(component, knowledge.board.width),
      component.clues,
    );
    if (trellis.broken !== undefined) return { broken: trellis.broken };
    trellises.push(trellis);
    regions.push({ boxes: component.boxes, fewest: trellis.fewest, logWays: trellis.logWays() });
    spareMines -= trellis.fewest;
    for (const box of component.boxes) {
      boxes.push(box);
      seaSize -= box.cells.length;
    }
  }

  const combined = combine(
    regions.map(({ logWays }) => logWays),
    spareMines,
    seaSize,
  );
  if (!combined) return { broken: 'count' };
  trellises.forEach((trellis, index) => {
    trellis.weigh(combined.weights[index]);
  });
  return {
    boxes,
    regions,
    seaChance: combined.seaChance,
    seaSize,
    logLayouts: combined.logLayouts,
  };
}

/** What these clues prove with no help from the mine count, as far as they can be counted. */
export function provedByNumbers(
  knowledge: Knowledge,
  clues: readonly Cell[],
): { safe: Cell[]; mines: Cell[] } {
  const components = frontierOf(
    knowledge,
    clues.toSorted((a, b) => a - b),
  );
  const boxes = components.flatMap((component) => {
    try {
      const order = narrowOrder(component, knowledge.board.width);
      const trellis = new Trellis(freshWorkspace(), order, component.clues);
      if (trellis.broken !== undefined) return [];
      trellis.weigh(trellis.logWays().map(() => 1));
      return component.boxes;
    } catch (error) {
      if (error instanceof OverBudget) return [];
      throw error;
    }
  });
  const cellsAt = (chance: number) =>
    boxes.flatMap((box) => (box.chance === chance ? box.cells : []));
  return { safe: cellsAt(0), mines: cellsAt(1) };
}
