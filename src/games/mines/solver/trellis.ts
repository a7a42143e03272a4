import { range } from '../../../core/numbers.ts';
import type { Cell } from '../grid.ts';
import { chanceOf, smallBinomial } from './arithmetic.ts';
import { OverBudget } from './budget.ts';
import type { Box, Clue } from './frontier.ts';
import { lowestBit } from './masks.ts';
import type { Workspace } from './workspace.ts';

/** A state's key has a hexadecimal digit for each half-done clue: the mines that it has so far. */
const DIGIT = 16;
const MAX_DIGITS = 13;
const UNITS = range(MAX_DIGITS).map((digit) => DIGIT ** digit);

/** Counts below this can neither overflow nor be outweighed by a weight that was rounded up. */
const MAX_WAYS = 1e250;

/**
 * Counts one component's layouts by dynamic programming, a box at a time. Layouts that leave the
 * half-done clues in the same state have the same futures, so they are counted together.
 */
export class Trellis {
  /** A clue that no layout satisfies, if there is one. */
  readonly broken: Cell | undefined;
  readonly #space: Workspace;
  readonly #order: Box[];
  /** Where each box's edges begin, and where the last box's end. */
  readonly #edgeStarts: number[];
  /** Where its coefficients begin. */
  readonly #first: number;
  #layerStart: number;
  #usedDigits = 0;

  constructor(space: Workspace, order: Box[], clues: Clue[]) {
    this.#space = space;
    this.#order = order;
    this.#edgeStarts = [space.edges];
    this.#first = space.coefficients;
    for (const clue of clues) {
      clue.unit = 0;
      clue.left = 0;
      for (const box of clue.boxes) clue.left += box.cells.length;
    }

    space.beginLayer(1);
    this.#layerStart = space.stateFor(0, 0, 0);
    space.allocate(this.#layerStart);
    space.ways[space.base[this.#layerStart]] = 1;
    for (const box of order) {
      this.#addLayer(box);
      if (this.#layerStart < space.states) continue;
      this.broken = box.clues[box.clues.length - 1].cell;
      return;
    }
  }

  /** The fewest mines that a layout of this component has. */
  get fewest(): number {
    return this.#space.fewest[this.#layerStart];
  }

  /** The logarithm of the number of layouts with each number of mines, from the fewest up. */
  logWays(): number[] {
    const { ways, base, most } = this.#space;
    const logs: number[] = [];
    for (let mines = this.fewest; mines <= most[this.#layerStart]; mines++) {
      const count = ways[base[this.#layerStart] + mines];
      if (count > MAX_WAYS) throw new OverBudget();
      logs.push(Math.log(count));
    }
    return logs;
  }

  /** Sets each box's chance, given the weight that the rest of the board lends each mine total. */
  weigh(weights: number[]): void {
    const { ways, onward, base, fewest, most, from, to, mines } = this.#space;
    const last = base[this.#layerStart] + this.fewest;
    for (let at = this.#first; at < last; at++) onward[at] = 0;
    for (let extra = 0; extra < weights.length; extra++) onward[last + extra] = weights[extra];
    for (let layer = this.#order.length - 1; layer >= 0; layer--) {
      const box = this.#order[layer];
      const size = box.cells.length;
      let mined = 0;
      let clear = 0;
      for (let edge = this.#edgeStarts[layer]; edge < this.#edgeStarts[layer + 1]; edge++) {
        const source = from[edge];
        const here = base[source];
        const there = base[to[edge]] + mines[edge];
        const choices = smallBinomial(size, mines[edge]);
        let through = 0;
        for (let count = fewest[source]; count <= most[source]; count++) {
          const weight = choices * onward[there + count];
          onward[here + count] += weight;
          through += ways[here + count] * weight;
        }
        mined += through * mines[edge];
        clear += through * (size - mines[edge]);
      }
      box.chance = chanceOf(mined, clear);
    }
  }

  #addLayer(box: Box): void {
    const space = this.#space;
    const { key, fewest, most } = space;
    const size = box.cells.length;
    let perMine = 0;
    let finished = 0;
    for (const clue of box.clues) {
      clue.unit ||= this.#takeDigit();
      clue.left -= size;
      perMine += clue.unit;
      if (clue.left === 0) finished += clue.unit * clue.need;
    }

    const layerEnd = space.states;
    space.beginLayer((layerEnd - this.#layerStart) * (size + 1));
    for (let state = this.#layerStart; state < layerEnd; state++) {
      let least = 0;
      let greatest = size;
      for (const clue of box.clues) {
        const missing = clue.need - ((key[state] / clue.unit) & (DIGIT - 1));
        least = Math.max(least, missing - clue.left);
        greatest = Math.min(greatest, missing);
      }
      for (let mines = least; mines <= greatest; mines++) {
        const nextKey = key[state] + mines * perMine - finished;
        space.addEdge(
          state,
          space.stateFor(nextKey, fewest[state] + mines, most[state] + mines),
          mines,
        );
      }
    }

    for (const clue of box.clues) {
      if (clue.left === 0) this.#usedDigits &= ~(1 << UNITS.indexOf(clue.unit));
    }
    space.allocate(layerEnd);
    this.#carryWays(size, this.#edgeStarts[this.#edgeStarts.length - 1]);
    this.#edgeStarts.push(space.edges);
    this.#layerStart = layerEnd;
  }

  #carryWays(boxSize: number, firstEdge: number): void {
    const { ways, base, fewest, most, from, to, mines, edges } = this.#space;
    for (let edge = firstEdge; edge < edges; edge++) {
      const source = from[edge];
      const here = base[source];
      const there = base[to[edge]] + mines[edge];
      const choices = smallBinomial(boxSize, mines[edge]);
      for (let count = fewest[source]; count <= most[source]; count++) {
        ways[there + count] += choices * ways[here + count];
      }
    }
  }

  #takeDigit(): number {
    const digit = lowestBit(~this.#usedDigits);
    if (digit >= MAX_DIGITS) throw new OverBudget();
    this.#usedDigits |= 1 << digit;
    return UNITS[digit];
  }
}
