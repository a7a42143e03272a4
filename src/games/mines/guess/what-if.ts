import { sum } from '../../../core/numbers.ts';
import { COST, OverBudget, spend } from '../solver/budget.ts';
import { type Count, countLayouts } from '../solver/count.ts';
import { Knowledge } from '../solver/knowledge.ts';
import type { Solution } from '../solver/odds.ts';
import { workDone } from '../solver/workspace.ts';

/** The work allowed for one guess, which keeps the hardest well under a second. */
const BUDGET = 2_000_000;

/** A position that might come about. */
export interface Scenario {
  chance: number;
  /** It is good only until the next scenario. */
  knowledge: Knowledge;
  count: Count;
}

/** Counts the layouts of a position with one thing more supposed. Throws OverBudget once it has done enough. */
export class WhatIf {
  readonly #solution: Solution;
  readonly #scratch: Knowledge;
  #workLeft = BUDGET;

  constructor(solution: Solution) {
    this.#solution = solution;
    this.#scratch = new Knowledge(solution.knowledge.board);
  }

  /** Undefined if it cannot be so. */
  suppose(change: (knowledge: Knowledge) => void): Scenario | undefined {
    if (this.#workLeft < 0) throw new OverBudget();
    const knowledge = this.#scratch;
    spend(knowledge.status.length * COST.look);
    knowledge.become(this.#solution.knowledge);
    change(knowledge);
    knowledge.deduceAll();
    const count = countLayouts(knowledge);
    this.#workLeft -= knowledge.status.length + workDone();
    if ('broken' in count) return undefined;
    // Sharing the mines out among the regions takes time with the square of their choices.
    this.#workLeft -= 4 * sum(count.regions.map(({ logWays }) => logWays.length - 1)) ** 2;
    const chance = Math.exp(count.logLayouts - this.#solution.count.logLayouts);
    return { chance, knowledge, count };
  }
}
