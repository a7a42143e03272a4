import { leastBy, range } from '../../../core/numbers.ts';
import { type Cell, distance, neighboursOf } from '../grid.ts';
import { TILE } from '../types.ts';
import { COST, charge, isBudgetSpent, OverBudget } from './budget.ts';
import { provesSafe } from './count.ts';
import { cluesOf } from './frontier.ts';
import { type Knowledge, MINE, SAFE, UNKNOWN } from './knowledge.ts';
import { knowledgeOf, type Solution } from './odds.ts';

/** One step of reasoning, as a person would take it. */
export interface Step {
  rule: 'single' | 'pair' | 'several' | 'count';
  /** The numbers that it uses. Of a pair, the one that needs more mines comes first. */
  clues: Cell[];
  safe: Cell[];
  mines: Cell[];
}

/** Why a cell is safe: the steps that it rests on, and last the step that shows it. */
export interface Proof {
  cell: Cell;
  steps: Step[];
}

const EFFORT = { single: 1, pair: 3, several: 9, count: 9 };
/** A step this many cells further from the cursor is as much bother as one more single step. */
const CELLS_PER_EFFORT = 12;

const HARD_CELLS_TRIED = 4;
const MOST_CLUES = 48;

const isStep = (step: Step | undefined) => step !== undefined;

/** The simplest proof, near the cursor, of any of the given safe cells. */
export function simplestProof(solution: Solution, targets: Cell[], cursor: Cell): Proof {
  const { position } = solution;
  const bother = ({ cell, steps }: Proof) =>
    steps.reduce((sum, step) => sum + EFFORT[step.rule] + step.clues.length / 4, 0) +
    distance(position, cursor, cell) / CELLS_PER_EFFORT;

  const reasoning = new Reasoning(solution);
  let proofs = reasoning.reach(new Set(targets));
  if (proofs.length === 0) {
    const nearest = targets.toSorted(
      (a, b) => distance(position, cursor, a) - distance(position, cursor, b),
    );
    proofs = nearest.slice(0, HARD_CELLS_TRIED).map((cell) => reasoning.hardProof(cell));
  }
  return leastBy(proofs, bother);
}

/** Takes the easy steps in rounds, easiest first, and remembers which step decided each cell. */
class Reasoning {
  readonly #knowledge: Knowledge;
  /** For each cell, the step that decided it. */
  readonly #causes: ({ step: Step; order: number } | undefined)[];
  #stepsTaken = 0;

  constructor({ position, odds }: Solution) {
    this.#knowledge = knowledgeOf(position);
    this.#causes = new Array(position.tiles.length);
    // A flag is never trusted, but a flagged mine that the solver has proved needs no explaining.
    for (const mine of odds.mines) {
      if (position.tiles[mine] === TILE.flag) this.#knowledge.decide(mine, MINE);
    }
  }

  /** The proofs of the first round that reaches any target. Empty if easy steps reach none in time. */
  reach(targets: Set<Cell>): Proof[] {
    let clues = cluesOf(this.#knowledge);
    while (!isBudgetSpent()) {
      charge(clues.length * COST.step);
      clues = clues.filter((clue) => this.#knowledge.isClue(clue));
      let steps = clues.map((clue) => this.#singleStep(clue)).filter(isStep);
      if (steps.length === 0) steps = clues.map((clue) => this.#pairStep(clue)).filter(isStep);
      if (steps.length === 0) return [];

      const proofs: Proof[] = [];
      for (const step of steps) {
        const cells = step.safe.filter((cell) => targets.has(cell));
        const chain = cells.length > 0 ? this.#chainTo(step) : [];
        for (const cell of cells) proofs.push({ cell, steps: chain });
        if (proofs.length > 0 && isBudgetSpent()) break;
      }
      if (proofs.length > 0) return proofs;
      for (const step of steps) this.#take(step);
    }
    return [];
  }

  /** A proof from several numbers at once, or failing that from the mine count. */
  hardProof(cell: Cell): Proof {
    const clues = this.#fewestClues(cell);
    const step: Step = {
      rule: clues ? 'several' : 'count',
      clues: clues ?? [],
      safe: [cell],
      mines: [],
    };
    if (clues) return { cell, steps: this.#chainTo(step) };
    charge(this.#causes.length * COST.cell);
    // The count rests on every mine found so far, and on every number that still needs one.
    const found = range(this.#causes.length).filter((each) =>
      this.#causes[each]?.step.mines.includes(each),
    );
    return { cell, steps: [{ ...step, clues: cluesOf(this.#knowledge), mines: found }] };
  }

  #singleStep(clue: Cell): Step | undefined {
    const knowledge = this.#knowledge;
    const verdict = knowledge.singleVerdict(clue);
    if (!verdict) return undefined;
    const cells = knowledge.geometry.cellsOf(clue, knowledge.unknown[clue]);
    return {
      rule: 'single',
      clues: [clue],
      safe: verdict === SAFE ? cells : [],
      mines: verdict === MINE ? cells : [],
    };
  }

  #pairStep(clue: Cell): Step | undefined {
    const pair = this.#knowledge.findPair(clue);
    if (!pair) return undefined;
    const { geometry } = this.#knowledge;
    const { high, low } = pair;
    return {
      rule: 'pair',
      clues: [high, low],
      safe: geometry.cellsOf(low, pair.safe),
      mines: geometry.cellsOf(high, pair.mines),
    };
  }

  #take(step: Step): void {
    charge(COST.step);
    const order = this.#stepsTaken++;
    for (const cell of [...step.safe, ...step.mines]) {
      if (this.#knowledge.status[cell] !== UNKNOWN) continue;
      this.#causes[cell] = { step, order };
      this.#knowledge.decide(cell, step.mines.includes(cell) ? MINE : SAFE);
    }
  }

  /** A step, after all the earlier ones that decided cells around its numbers. */
  #chainTo(last: Step): Step[] {
    const neighbours = neighboursOf(this.#knowledge.board);
    const orders = new Map([[last, Number.MAX_SAFE_INTEGER]]);
    for (const [step, order] of orders) {
      charge(step.clues.length * COST.step);
      for (const clue of step.clues) {
        for (const cell of neighbours[clue]) {
          const cause = this.#causes[cell];
          if (!cause || cause.order >= order) continue;
          const isOwn = step.mines.includes(cell) || step.safe.includes(cell);
          if (!isOwn) orders.set(cause.step, cause.order);
        }
      }
    }
    return [...orders].sort((a, b) => a[1] - b[1]).map(([step]) => step);
  }

  /** Gathers ever more of the nearest clues until they prove the cell, then drops the needless. */
  #fewestClues(cell: Cell): Cell[] | undefined {
    if (isBudgetSpent()) return undefined;
    const knowledge = this.#knowledge;
    const away = (clue: Cell) => distance(knowledge.board, cell, clue);
    const nearest = cluesOf(knowledge).sort((a, b) => away(a) - away(b));
    charge(nearest.length * COST.clue);
    const proves = (clues: Cell[]) => {
      try {
        return provesSafe(knowledge, clues, cell);
      } catch (error) {
        if (error instanceof OverBudget) return false;
        throw error;
      }
    };

    const sizes = [MOST_CLUES / 8, MOST_CLUES / 4, MOST_CLUES / 2, MOST_CLUES];
    let clues = sizes.map((size) => nearest.slice(0, size)).find(proves);
    if (!clues) return nearest.length > MOST_CLUES && proves(nearest) ? nearest : undefined;
    for (const clue of clues.toReversed()) {
      const without: Cell[] = clues.filter((other) => other !== clue);
      if (proves(without)) clues = without;
    }
    return clues;
  }
}
