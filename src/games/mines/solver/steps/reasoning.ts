import { leastBy } from '../../../../core/numbers.ts';
import { type Cell, neighboursOf } from '../../grid.ts';
import { COST, charge } from '../budget.ts';
import { type Knowledge, MINE, SAFE } from '../knowledge.ts';
import { compatible } from './compatible.ts';
import { restated } from './plain.ts';
import {
  type Clash,
  decidedBy,
  effortOf,
  type Finder,
  type Need,
  needOf,
  outside,
  type Step,
  type Tally,
} from './step.ts';
import { spareOf } from './tally.ts';

/** The round in which a cell was decided, and each step of that round that decided it. */
interface Cause {
  round: number;
  steps: Step[];
}

function apply({ safe, mines }: Step, knowledge: Knowledge): void {
  for (const cell of safe) knowledge.decide(cell, SAFE);
  for (const cell of mines) knowledge.decide(cell, MINE);
}

/** Takes steps in rounds, and can then tell just those that a conclusion rests on. */
export class Reasoning {
  readonly knowledge: Knowledge;
  readonly #start: Knowledge;
  readonly #causes = new Map<Cell, Cause>();
  #clues: Cell[];
  #round = 0;

  /** It uses only the given numbers, which are in reading order. */
  constructor(start: Knowledge, clues: Cell[]) {
    this.#start = start;
    this.knowledge = start.copy();
    this.#clues = clues;
  }

  get rounds(): number {
    return this.#round;
  }

  /** The numbers that are not done with. One that cannot be met never is. */
  needs(): Need[] {
    const { knowledge } = this;
    charge(this.#clues.length * COST.step);
    this.#clues = this.#clues.filter(
      (clue) => knowledge.isClue(clue) || knowledge.need[clue] !== 0,
    );
    return this.#clues.map((clue) => needOf(knowledge, clue));
  }

  /** The steps of the first finder that has any. */
  find(finders: Finder[], needs = this.needs()): Step[] {
    for (const finder of finders) {
      const steps = finder(needs, this.knowledge);
      if (steps.length > 0) return steps;
    }
    return [];
  }

  /** Takes a round of steps, but for any that would change how another reads. */
  take(steps: Step[]): void {
    charge(steps.length * COST.clue);
    const round = this.#round++;
    for (const step of compatible(steps, neighboursOf(this.knowledge.board))) {
      for (const cell of decidedBy(step)) {
        const cause = this.#causes.get(cell) ?? { round, steps: [] };
        cause.steps.push(step);
        this.#causes.set(cell, cause);
      }
      apply(step, this.knowledge);
    }
  }

  /** The steps that one rests on, in order, and then the step itself. It must not have been taken. */
  stepsTo(last: Step): Step[] {
    return [...this.#stepsFor(this.#groundsOf(last)), last];
  }

  /** Some steps as they read when no others have been told. */
  tell(steps: Step[], told = this.#start.copy()): Step[] {
    return steps.map((step) => {
      const alone = step.form === 'plain' ? restated(step, told) : step;
      apply(alone, told);
      return alone;
    });
  }

  /** A clash, and the steps that lead to it. */
  tellClash(clash: Clash): { steps: Step[]; clash: Clash } {
    const told = this.#start.copy();
    const steps = this.tell(this.#stepsFor(this.#groundsOfClash(clash)), told);
    if ('tally' in clash) return { steps, clash };
    return { steps, clash: { needs: clash.needs.map(({ clue }) => needOf(told, clue)) } };
  }

  /** Works back a round at a time, since a step rests only on earlier rounds. */
  #stepsFor(cells: Cell[]): Step[] {
    const wanted: Set<Cell>[] = [];
    const want = (grounds: Cell[], before: number) => {
      charge(grounds.length * COST.edge + COST.step);
      for (const cell of grounds) {
        const round = this.#causes.get(cell)?.round ?? before;
        if (round < before) wanted[round] = (wanted[round] ?? new Set()).add(cell);
      }
    };
    want(cells, this.#round);
    const rounds: Step[][] = [];
    for (let round = wanted.length - 1; round >= 0; round--) {
      if (!wanted[round]) continue;
      const steps = this.#fewestDeciding(wanted[round]);
      for (const step of steps) want(this.#groundsOf(step), round);
      rounds.push(steps);
    }
    return rounds.reverse().flat();
  }

  #fewestDeciding(cells: Set<Cell>): Step[] {
    const timesDecided = new Map<Cell, number>();
    const wantedOf = (step: Step) => decidedBy(step).filter((cell) => cells.has(cell));
    const count = (step: Step, by: number) => {
      for (const cell of wantedOf(step)) timesDecided.set(cell, (timesDecided.get(cell) ?? 0) + by);
    };
    const chosen: Step[] = [];
    for (const cell of cells) {
      if (timesDecided.has(cell)) continue;
      const steps = this.#causes.get(cell)?.steps ?? [];
      charge(steps.length * COST.step);
      const best = leastBy(
        steps,
        (step) => effortOf(step) / wantedOf(step).filter((each) => !timesDecided.has(each)).length,
      );
      chosen.push(best);
      count(best, 1);
    }
    return chosen.filter((step) => {
      const isNeeded = wantedOf(step).some((cell) => timesDecided.get(cell) === 1);
      if (!isNeeded) count(step, -1);
      return isNeeded;
    });
  }

  /** The cells that a step must be told about, if they were decided before it. */
  #groundsOf(step: Step): Cell[] {
    if (step.form === 'tally') return this.#groundsOfTally(step.tally);
    if (step.technique === 'count') return [...this.#causes.keys()];
    if (step.technique === 'all-safe') return this.#only(MINE, this.#around(step.clues));
    if (step.technique === 'all-mines') return this.#only(SAFE, this.#around(step.clues));
    if (step.technique !== '1-1' && step.technique !== '1-2') return this.#around(step.clues);
    // What the shared cells hold counts for both numbers alike, so it need not be known.
    const [high, low] = step.clues.map((clue) => this.#around([clue]));
    const own = outside(high, low);
    const lowMines = this.#only(MINE, outside(low, high));
    return [...lowMines, ...(step.technique === '1-1' ? own : this.#only(SAFE, own))];
  }

  #groundsOfClash(clash: Clash): Cell[] {
    if ('tally' in clash) return this.#groundsOfTally(clash.tally);
    const around = this.#around(clash.needs.map(({ clue }) => clue));
    if (clash.needs.length > 1) return around;
    return this.#only(clash.needs[0].mines < 0 ? MINE : SAFE, around);
  }

  #groundsOfTally(tally: Tally): Cell[] {
    const decided = [...this.#causes.keys()];
    if (spareOf(tally) > 0) return decided;
    return [...this.#only(MINE, decided), ...this.#around(tally.needs.map(({ clue }) => clue))];
  }

  #around(clues: Cell[]): Cell[] {
    const neighbours = neighboursOf(this.knowledge.board);
    return clues.flatMap((clue) => neighbours[clue]);
  }

  #only(content: number, cells: Cell[]): Cell[] {
    return cells.filter((cell) => this.knowledge.status[cell] === content);
  }
}
