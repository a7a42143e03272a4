import { isObject, itemsOf, mustBe, shown } from '../../core/arguments.ts';
import { type Cell, isOnBoard, neighboursOf, type Size } from './grid.ts';

/** Where the mines of a board lie. */
export class Mines implements Size, Iterable<boolean> {
  readonly width: number;
  readonly height: number;
  readonly #cells: Uint8Array;

  /** A board with no mines yet. */
  constructor(width: number, height: number) {
    if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
      throw new RangeError(
        `A board needs whole sides above 0, not ${shown(width)}x${shown(height)}`,
      );
    }
    this.width = width;
    this.height = height;
    this.#cells = new Uint8Array(width * height);
  }

  static at(size: Size, positions: Iterable<Cell>): Mines {
    if (!isObject(size)) throw mustBe('A size', '{width, height}', size);
    const layout = new Mines(size.width, size.height);
    for (const cell of itemsOf('The mines', positions)) layout.set(cell, true);
    return layout;
  }

  get(cell: Cell): boolean {
    this.#check(cell);
    return this.#cells[cell] === 1;
  }

  set(cell: Cell, isMine: boolean): void {
    this.#check(cell);
    this.#cells[cell] = isMine ? 1 : 0;
  }

  /** Whether each cell is a mine, in reading order. */
  *[Symbol.iterator](): Iterator<boolean> {
    for (const value of this.#cells) yield value === 1;
  }

  minePositions(): Cell[] {
    const positions: Cell[] = [];
    for (let cell = 0; cell < this.#cells.length; cell++) {
      if (this.#cells[cell]) positions.push(cell);
    }
    return positions;
  }

  /** How many mines touch each cell. */
  numbers(): Uint8Array {
    const neighbours = neighboursOf(this);
    const numbers = new Uint8Array(this.#cells.length);
    for (const mine of this.minePositions()) {
      for (const cell of neighbours[mine]) numbers[cell]++;
    }
    return numbers;
  }

  #check(cell: Cell): void {
    if (!isOnBoard(this, cell)) throw offBoard(this, cell);
  }
}

export function offBoard({ width, height }: Size, cell: unknown): RangeError {
  const cells = `whose cells are 0 to ${width * height - 1}`;
  return new RangeError(`Cell ${shown(cell)} is not on a ${width}x${height} board, ${cells}`);
}
