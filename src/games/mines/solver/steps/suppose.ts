import { leastBy } from '../../../../core/numbers.ts';
import type { Cell } from '../../grid.ts';
import { COST, charge, isBudgetSpent } from '../budget.ts';
import { type Content, type Knowledge, MINE, SAFE } from '../knowledge.ts';
import { excessOf, findPairs, findSingles, pairsOf } from './plain.ts';
import { Reasoning } from './reasoning.ts';
import {
  type Clash,
  effortOf,
  type Finder,
  LONGEST_STEP,
  lengthOf,
  type Need,
  type SupposedStep,
} from './step.ts';
import { findTallies, tallyClash } from './tally.ts';

export interface Means {
  /** The numbers that may be used, in reading order. */
  clues: Cell[];
  withCount: boolean;
  /** How many suppositions may be made one within another, beyond the first. */
  depth: number;
}

/** Proves what a cell holds by supposing the opposite, if that leads to a clash. */
export function suppose(
  knowledge: Knowledge,
  cell: Cell,
  content: Content,
  means: Means,
): SupposedStep | undefined {
  charge(knowledge.status.length * COST.look + COST.clue);
  const start = knowledge.copy();
  start.decide(cell, content === SAFE ? MINE : SAFE);
  const reasoning = new Reasoning(start, means.clues);
  const found = followToClash(reasoning, means);
  if (!found) return undefined;

  const { steps, clash } = reasoning.tellClash(found);
  const unmet = ('tally' in clash ? clash.tally : clash).needs.map(({ clue }) => clue);
  const counts = 'tally' in clash || steps.some(({ technique }) => technique === 'count');
  const step: SupposedStep = {
    form: 'supposition',
    technique: counts ? 'count' : 'chain',
    clues: [...new Set([...steps.flatMap(({ clues }) => clues), ...unmet])],
    safe: content === SAFE ? [cell] : [],
    mines: content === MINE ? [cell] : [],
    steps,
    clash,
  };
  return lengthOf(step) <= LONGEST_STEP ? step : undefined;
}

function followToClash(reasoning: Reasoning, means: Means): Clash | undefined {
  const { knowledge } = reasoning;
  const harder = [findPairs];
  if (means.withCount) harder.push(findTallies);
  if (means.depth > 0) harder.push(supposingAlso({ ...means, depth: means.depth - 1 }));

  while (!isBudgetSpent()) {
    const needs = reasoning.needs();
    const clash = numberClash(needs) ?? (means.withCount && tallyClash(needs, knowledge));
    if (clash) return clash;
    let steps = findSingles(needs, knowledge);
    if (steps.length === 0) {
      const pair = pairsOf(needs, knowledge).find(([high, low]) => excessOf(high, low) > 0);
      if (pair) return { needs: pair };
      steps = reasoning.find(harder, needs);
    }
    if (steps.length === 0) return undefined;
    reasoning.take(steps);
  }
  return undefined;
}

function numberClash(needs: Need[]): Clash | undefined {
  const unmet = needs.find(({ mines, cells }) => mines < 0 || mines > cells.length);
  return unmet && { needs: [unmet] };
}

/** The shortest second supposition that fails. */
function supposingAlso(means: Means): Finder {
  return (needs, knowledge) => {
    const cells = [...new Set(needs.flatMap((need) => need.cells))];
    const steps = cells.flatMap((cell) =>
      ([SAFE, MINE] as const).flatMap((content) => suppose(knowledge, cell, content, means) ?? []),
    );
    return steps.length > 0 ? [leastBy(steps, effortOf)] : [];
  };
}
