import { range } from '../../../core/numbers.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Cell } from '../grid.ts';
import { COST, OverBudget, spend } from '../solver/budget.ts';
import { type Layouts, MINED } from './layouts.ts';

/** Work is counted in looks at what a cell shows in a layout. */
const WORK = { budget: 1_000_000, perCell: 10 };

/** The guess that wins the most layouts with perfect play. Undefined if that is too much work. */
export function perfectGuess(layouts: Layouts): { cell: Cell; wins: number } | undefined {
  try {
    return new Search(layouts).best();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}

/** A random number for each layout. Their sum tells one group of layouts from another. */
const keys: number[] = [];
const keyMaker = seededRandom('layouts');

/** A cell that can still show more than one number, and how many layouts it is safe in. */
interface Choice {
  index: number;
  safe: number;
}

/**
 * Searches the whole game tree. A position is the group of layouts that are still possible, which
 * is a stretch of one array, and opening a cell sorts that stretch by the number shown.
 */
class Search {
  readonly #layouts: Layouts;
  readonly #order: Uint16Array;
  readonly #sorted: Uint16Array;
  /** A group's wins, or if negative, a bound on them. */
  readonly #known = new Map<number, number>();
  #workLeft = WORK.budget;

  constructor(layouts: Layouts) {
    this.#layouts = layouts;
    this.#order = Uint16Array.from(range(layouts.count));
    this.#sorted = new Uint16Array(layouts.count);
    while (keys.length < layouts.count) keys.push(keyMaker.below(2 ** 37));
  }

  best(): { cell: Cell; wins: number } {
    const { cells, count, shows } = this.#layouts;
    const all = cells.map((_, index) => ({ index, safe: count }));
    const choices = this.#choicesIn(0, count, all);
    // Where nothing more can be learned, every guess wins just one layout.
    let best = {
      cell: cells[shows.findIndex((shown) => shown[0] !== MINED)],
      wins: choices.length === 0 ? 1 : 0,
    };
    for (const choice of choices) {
      if (choice.safe <= best.wins) break;
      const wins = this.#winsAfter(choice, 0, count, choices, best.wins);
      if (wins > best.wins) best = { cell: cells[choice.index], wins };
    }
    return best;
  }

  /** How many of a group's layouts can be won. If that is no more than `toBeat`, it may be a bound. */
  #wins(from: number, to: number, earlier: Choice[], toBeat: number): number {
    if (to - from === 1 || to - from <= toBeat) return to - from;
    let key = 0;
    for (let at = from; at < to; at++) key += keys[this.#order[at]];
    const known = this.#known.get(key);
    if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known);

    const choices = this.#choicesIn(from, to, earlier);
    let best = 1;
    for (const choice of choices) {
      const bar = Math.max(best, toBeat);
      best = Math.max(
        best,
        choice.safe <= bar ? choice.safe : this.#winsAfter(choice, from, to, choices, bar),
      );
      // Opening a safe cell never hurts, so nothing else need be tried.
      if (choice.safe <= bar || choice.safe === to - from) break;
    }
    this.#known.set(key, best > toBeat ? best : -best);
    return best;
  }

  #winsAfter(choice: Choice, from: number, to: number, choices: Choice[], toBeat: number): number {
    const ends = this.#sortBy(this.#layouts.shows[choice.index], from, to);
    let possible = choice.safe;
    for (
      let number = 0, start = from;
      number < MINED && possible > toBeat;
      start = ends[number++]
    ) {
      const size = ends[number] - start;
      if (size > 1)
        possible -= size - this.#wins(start, ends[number], choices, toBeat - possible + size);
    }
    return possible;
  }

  /** The cells that can tell anything, safest first. It stops early at one that is safe. */
  #choicesIn(from: number, to: number, earlier: Choice[]): Choice[] {
    const order = this.#order;
    const choices: Choice[] = [];
    spend(earlier.length * (to - from + WORK.perCell) * COST.look);
    for (let place = 0; place < earlier.length; place++) {
      const { index } = earlier[place];
      const shown = this.#layouts.shows[index];
      let seen = 0;
      let safe = to - from;
      for (let at = from; at < to; at++) {
        const number = shown[order[at]];
        seen |= 1 << number;
        if (number === MINED) safe--;
      }
      this.#workLeft -= to - from + WORK.perCell;
      const numbers = seen & ~(1 << MINED);
      if ((numbers & (numbers - 1)) === 0) continue;
      if (safe === to - from) return [{ index, safe }, ...earlier.slice(place + 1), ...choices];
      choices.push({ index, safe });
    }
    if (this.#workLeft < 0) throw new OverBudget();
    return choices.sort((a, b) => b.safe - a.safe);
  }

  /** Gives where the layouts that show each number end. */
  #sortBy(shown: Uint8Array, from: number, to: number): number[] {
    const order = this.#order;
    const next = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let at = from; at < to; at++) next[shown[order[at]]]++;
    for (let number = 0, start = from; number <= MINED; number++) {
      const size = next[number];
      next[number] = start;
      start += size;
    }
    for (let at = from; at < to; at++) this.#sorted[next[shown[order[at]]]++] = order[at];
    for (let at = from; at < to; at++) order[at] = this.#sorted[at];
    return next;
  }
}
