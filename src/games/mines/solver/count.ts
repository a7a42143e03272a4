import type { Cell } from '../grid.ts';
import { OverBudget } from './budget.ts';
import { combine } from './combine.ts';
import { type Box, type Clue, cluesOf, frontierOf } from './frontier.ts';
import type { Knowledge } from './knowledge.ts';
import { narrowOrder } from './ordering.ts';
import { Trellis } from './trellis.ts';
import { freshWorkspace, type Workspace } from './workspace.ts';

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
  clues: Clue[];
  /** It is good only until its workspace is used again. */
  trellis: Trellis;
}

/** No layout fits: a number cannot hold, or else the mine count. */
export interface Contradiction {
  broken: Cell | 'count';
}

/** Counts every layout that fits what is known. Throws OverBudget if that is too much work. */
export function countLayouts(knowledge: Knowledge): Count | Contradiction {
  if (knowledge.broken !== undefined) return { broken: knowledge.broken };
  const regions = countRegions(knowledge, cluesOf(knowledge), freshWorkspace());
  return 'broken' in regions ? regions : weighRegions(knowledge, regions);
}

/** Counts each component of some clues by itself. The clues must be in reading order. */
export function countRegions(
  knowledge: Knowledge,
  clueCells: readonly Cell[],
  space: Workspace,
): Region[] | Contradiction {
  const regions: Region[] = [];
  for (const component of frontierOf(knowledge, clueCells)) {
    const { boxes, clues } = component;
    const trellis = new Trellis(space, narrowOrder(component, knowledge.board.width), clues);
    if (trellis.broken !== undefined) return { broken: trellis.broken };
    regions.push({ boxes, fewest: trellis.fewest, logWays: trellis.logWays(), clues, trellis });
  }
  return regions;
}

/** Shares the mines out among all the regions and the sea, which gives each box its chance. */
export function weighRegions(knowledge: Knowledge, regions: Region[]): Count | Contradiction {
  const boxes: Box[] = [];
  let seaSize = knowledge.unknownCount;
  let spareMines = knowledge.minesLeft;
  for (const region of regions) {
    spareMines -= region.fewest;
    for (const box of region.boxes) {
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
  regions.forEach(({ trellis }, index) => {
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
