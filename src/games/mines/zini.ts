import { range } from '../../core/numbers.ts';
import { type Cell, cellCount, columnOf, type Neighbours, neighboursOf, rowOf } from './grid.ts';
import type { Mines } from './layout.ts';
import { structureOf } from './measures.ts';

/** A cell's block of nine holds at most this many units. */
const MOST_GAIN = 9;
const NO_GAIN = -1;
const NO_UNIT = -1;

/**
 * ZiNi: a greedy estimate of the fewest clicks that clear a known board with flags and chords. The
 * human kind clicks every opening first, and then chords only cells that are open.
 */
export function ziniOf(layout: Mines, kind: 'greedy' | 'human'): number {
  return new ClickCounter(layout, kind === 'human').clicks();
}

class ClickCounter {
  readonly #layout: Mines;
  readonly #isHuman: boolean;
  readonly #neighbours: Neighbours;
  readonly #openings: Cell[][];
  /** For each zero and lone number, the first cell of the unit that one click on it opens. */
  readonly #unitOf: Int32Array;
  readonly #isZero: Uint8Array;
  /** Open, or for a mine, flagged. */
  readonly #isDone: Uint8Array;
  /** The clicks saved by chording each cell, column by column, which is how ties are broken. */
  readonly #gains: Int8Array;
  readonly #cellsWithGain = new Int32Array(MOST_GAIN + 1);
  readonly #stale = new Set<Cell>();
  #clicks = 0;

  constructor(layout: Mines, isHuman: boolean) {
    const { openings, islands } = structureOf(layout);
    const cells = cellCount(layout);
    this.#layout = layout;
    this.#isHuman = isHuman;
    this.#neighbours = neighboursOf(layout);
    this.#openings = openings;
    this.#unitOf = new Int32Array(cells).fill(NO_UNIT);
    this.#isZero = new Uint8Array(cells);
    this.#isDone = new Uint8Array(cells);
    this.#gains = new Int8Array(cells).fill(NO_GAIN);
    for (const cell of islands.flat()) this.#unitOf[cell] = cell;
    for (const zeros of openings) {
      for (const zero of zeros) {
        this.#unitOf[zero] = zeros[0];
        this.#isZero[zero] = 1;
      }
    }
    if (!isHuman) for (const cell of range(cells)) this.#stale.add(cell);
  }

  clicks(): number {
    if (this.#isHuman) for (const [zero] of this.#openings) this.#click(zero);
    for (let place = 0; place < this.#gains.length; ) {
      const best = this.#bestChord();
      const next = this.#cellAt(place);
      if (best !== undefined) this.#chord(best);
      else if (this.#unitOf[next] === NO_UNIT || this.#isDone[next]) place++;
      else this.#click(next);
    }
    return this.#clicks;
  }

  #cellAt(place: number): Cell {
    const { width, height } = this.#layout;
    return (place % height) * width + Math.floor(place / height);
  }

  #bestChord(): Cell | undefined {
    for (const cell of this.#stale) {
      const place = columnOf(this.#layout, cell) * this.#layout.height + rowOf(this.#layout, cell);
      if (this.#gains[place] >= 0) this.#cellsWithGain[this.#gains[place]]--;
      this.#gains[place] = this.#gainOf(cell);
      if (this.#gains[place] >= 0) this.#cellsWithGain[this.#gains[place]]++;
    }
    this.#stale.clear();
    let gain = MOST_GAIN;
    while (gain >= 0 && this.#cellsWithGain[gain] === 0) gain--;
    return gain < 0 ? undefined : this.#cellAt(this.#gains.indexOf(gain));
  }

  #gainOf(cell: Cell): number {
    const isClosed = !this.#isDone[cell];
    if (this.#layout.get(cell) || (this.#isHuman && isClosed)) return NO_GAIN;
    const units = isClosed && this.#unitOf[cell] !== NO_UNIT ? [this.#unitOf[cell]] : [];
    let cost = isClosed ? 2 : 1;
    for (const other of this.#neighbours[cell]) {
      if (this.#isDone[other]) continue;
      const unit = this.#unitOf[other];
      if (this.#layout.get(other)) cost++;
      else if (unit !== NO_UNIT && !units.includes(unit)) units.push(unit);
    }
    return units.length - cost;
  }

  #chord(cell: Cell): void {
    if (!this.#isDone[cell]) this.#click(cell);
    for (const other of this.#neighbours[cell]) {
      if (this.#layout.get(other) && !this.#isDone[other]) this.#clicks++;
      this.#finish(other);
    }
    this.#clicks++;
  }

  #click(cell: Cell): void {
    this.#clicks++;
    this.#finish(cell);
  }

  /** Flags a mine, or opens a cell and onward from every zero. */
  #finish(first: Cell): void {
    const pending = [first];
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (this.#isDone[cell]) continue;
      this.#isDone[cell] = 1;
      this.#stale.add(cell);
      for (const other of this.#neighbours[cell]) {
        this.#stale.add(other);
        if (this.#isZero[cell]) pending.push(other);
      }
    }
  }
}
