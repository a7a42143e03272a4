import { sum } from '../../../core/numbers.ts';
import type { Tiled } from '../position.ts';
import { OverBudget, onBudget } from './budget.ts';
import { cluesOf, frontierOf } from './frontier.ts';
import { knowledgeOf } from './odds.ts';
import { narrowOrder } from './ordering.ts';
import { Trellis } from './trellis.ts';
import { freshWorkspace } from './workspace.ts';

const BUDGET = 10_000_000;

/** The fewest and the most mines that a position's numbers allow, unless they clash or are too hard to count. */
export function mineCountsOf(position: Tiled): { fewest: number; most: number } | undefined {
  try {
    return onBudget(BUDGET, () => count(position)).result;
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}

function count(position: Tiled) {
  const knowledge = knowledgeOf(position);
  knowledge.deduceAll();
  if (knowledge.broken !== undefined) return undefined;
  let fewest = position.mines - knowledge.minesLeft;
  let most = fewest + knowledge.unknownCount;
  for (const component of frontierOf(knowledge, cluesOf(knowledge))) {
    const order = narrowOrder(component, position.width);
    const trellis = new Trellis(freshWorkspace(), order, component.clues);
    if (trellis.broken !== undefined) return undefined;
    const mostHere = trellis.fewest + trellis.logWays().length - 1;
    fewest += trellis.fewest;
    most -= sum(component.boxes.map(({ cells }) => cells.length)) - mostHere;
  }
  return { fewest, most };
}
