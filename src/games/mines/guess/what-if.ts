import type { Cell } from '../grid.ts';
import { COST, OverBudget, spend } from '../solver/budget.ts';
import { type Count, countRegions, type Region, weighRegions } from '../solver/count.ts';
import { cluesOf } from '../solver/frontier.ts';
import { Knowledge } from '../solver/knowledge.ts';
import { lowestBit } from '../solver/masks.ts';
import type { Counted } from '../solver/odds.ts';
import { freshWorkspace, type Used } from '../solver/workspace.ts';

/** The work allowed for one guess, which keeps the hardest well under a second. */
const BUDGET = 2_000_000;

/** A position that might come about. It is good only until the next one. */
export interface Scenario {
  chance: number;
  knowledge: Knowledge;
  count: Count;
}

/**
 * Counts the layouts of a position with one thing more supposed. Regions that this leaves alone are
 * only weighed again, so nothing else may count meanwhile. Throws OverBudget once it has done enough.
 */
export class WhatIf {
  readonly #real: Counted;
  readonly #scratch: Knowledge;
  readonly #space = freshWorkspace();
  readonly #regions: Region[];
  readonly #usedByRegions: Used;
  /** For each cell of the frontier, the place of its region, counted from 1. */
  readonly #regionOf: Uint16Array;
  #workLeft = BUDGET;

  constructor(real: Counted) {
    const { knowledge } = real;
    const regions = countRegions(knowledge, cluesOf(knowledge), this.#space);
    this.#real = real;
    this.#scratch = new Knowledge(knowledge.board);
    this.#regions = 'broken' in regions ? [] : regions;
    this.#usedByRegions = this.#space.used;
    this.#regionOf = new Uint16Array(knowledge.status.length);
    this.#regions.forEach(({ boxes }, index) => {
      for (const { cells } of boxes) for (const cell of cells) this.#regionOf[cell] = index + 1;
    });
  }

  /** Undefined if the cell cannot show that number. */
  opening(cell: Cell, number: number): Scenario | undefined {
    this.#begin().open(cell, number);
    return this.#count(cell);
  }

  /** Undefined if it cannot be so. */
  deciding(decide: (knowledge: Knowledge) => void): Scenario | undefined {
    decide(this.#begin());
    return this.#count();
  }

  #begin(): Knowledge {
    if (this.#workLeft < 0) throw new OverBudget();
    spend(this.#scratch.status.length * COST.look);
    this.#scratch.become(this.#real.knowledge);
    return this.#scratch;
  }

  #count(opened?: Cell): Scenario | undefined {
    const knowledge = this.#scratch;
    const space = this.#space;
    this.#workLeft -= knowledge.status.length;
    knowledge.deduceAll();
    if (knowledge.broken !== undefined) return undefined;

    const untouched: Region[] = [];
    const clues = opened !== undefined && knowledge.isClue(opened) ? [opened] : [];
    this.#regions.forEach((region, index) => {
      if (!this.#hasChanged(region) && !this.#isBeside(opened, index)) untouched.push(region);
      else for (const { cell } of region.clues) if (knowledge.isClue(cell)) insert(clues, cell);
    });
    space.rewind(this.#usedByRegions);
    const counted = countRegions(knowledge, clues, space);
    this.#workLeft -= space.edges + space.coefficients;
    if ('broken' in counted) return undefined;
    const count = weighRegions(knowledge, untouched.concat(counted));
    if ('broken' in count) return undefined;

    // Sharing the mines out among the regions takes time with the square of their choices.
    let choices = 0;
    for (const { logWays } of count.regions) choices += logWays.length - 1;
    this.#workLeft -= 4 * choices ** 2;
    const chance = Math.exp(count.logLayouts - this.#real.count.logLayouts);
    return { chance, knowledge, count };
  }

  #hasChanged({ clues }: Region): boolean {
    const before = this.#real.knowledge.unknown;
    const after = this.#scratch.unknown;
    for (const { cell } of clues) if (before[cell] !== after[cell]) return true;
    return false;
  }

  #isBeside(cell: Cell | undefined, region: number): boolean {
    if (cell === undefined) return false;
    const { unknown, geometry } = this.#scratch;
    for (let rest = unknown[cell]; rest; rest &= rest - 1) {
      if (this.#regionOf[cell + geometry.offsets[lowestBit(rest)]] === region + 1) return true;
    }
    return false;
  }
}

/** Keeps a list in reading order. Cells come nearly in order, so this is quicker than sorting. */
function insert(cells: Cell[], cell: Cell): void {
  let place = cells.length;
  for (; place > 0 && cells[place - 1] > cell; place--) cells[place] = cells[place - 1];
  cells[place] = cell;
}
