import { type Cell, cellCount } from '../grid.ts';
import type { Board } from '../levels.ts';
import {
  CENTRE,
  type Geometry,
  geometryOf,
  lowestBit,
  type Mask,
  seenFrom,
  shifted,
  sizeOf,
} from './masks.ts';

export const UNKNOWN = 0;
export const MINE = 1;
/** Proved safe, and still covered. */
export const SAFE = 2;
export const OPEN = 3;
export type Content = typeof MINE | typeof SAFE;

/** Two numbers, of which `high` needs so many more mines that all its own cells are mines. */
export interface Pair {
  high: Cell;
  low: Cell;
  /** The cells that `high` alone touches, and those that `low` alone does, which are safe. */
  mines: Mask;
  safe: Mask;
}

const ZERO = '0'.charCodeAt(0);

const AWAITS_SINGLE = 1;
const AWAITS_PAIR = 2;

/**
 * What is known of a board from its numbers, and the two steps by which a person learns more: one
 * number, or two that overlap. The dealer, the hints and the exact count all begin here.
 */
export class Knowledge {
  readonly board: Board;
  readonly geometry: Geometry;
  readonly status: Uint8Array;
  /** For an open cell, how many more mines it needs. */
  readonly need: Int8Array;
  /** For every cell, its unknown neighbours. */
  readonly unknown: Uint16Array;
  unknownCount: number;
  minesLeft: number;
  /** Cells proved safe since this list was last emptied. */
  readonly newlySafe: Cell[] = [];
  /** A number that cannot hold, once one is met. */
  broken: Cell | undefined;

  readonly #memory: Uint8Array;
  readonly #awaits: Uint8Array;
  readonly #singles: Cell[] = [];
  readonly #pairs: Cell[] = [];

  constructor(board: Board) {
    const geometry = geometryOf(board);
    const cells = cellCount(board);
    // One allocation, since a look ahead makes thousands of copies.
    const memory = new ArrayBuffer(cells * 5);
    this.#memory = new Uint8Array(memory);
    this.board = board;
    this.geometry = geometry;
    this.unknown = new Uint16Array(memory, 0, cells);
    this.status = new Uint8Array(memory, cells * 2, cells);
    this.need = new Int8Array(memory, cells * 3, cells);
    this.#awaits = new Uint8Array(memory, cells * 4, cells);
    this.unknown.set(geometry.around);
    this.unknownCount = cells;
    this.minesLeft = board.mines;
  }

  /** Forgets all, and knows what another does. Only what changes from now on is looked at again. */
  become(other: Knowledge): void {
    this.#memory.set(other.#memory);
    this.unknownCount = other.unknownCount;
    this.minesLeft = other.minesLeft;
    this.broken = undefined;
    this.newlySafe.length = 0;
    this.#singles.length = 0;
    this.#pairs.length = 0;
  }

  copy(): Knowledge {
    const copy = new Knowledge(this.board);
    copy.become(this);
    return copy;
  }

  /** Whether a covered cell's number is known already, since some clue touches just the same cells. */
  isForetold(cell: Cell): boolean {
    const { unknown, status } = this;
    const { width } = this.board;
    const column = cell % width;
    const ownCell = status[cell] === UNKNOWN ? CENTRE : 0;
    for (const { across, offset, shift } of this.geometry.nearby) {
      const other = cell + offset;
      if (status[other] !== OPEN || column + across < 0 || column + across >= width) continue;
      const others = unknown[other] & ~shifted(ownCell, shift);
      if (shifted(unknown[cell], shift) === others && sizeOf(others) === sizeOf(unknown[cell]))
        return true;
    }
    return unknown[cell] === 0;
  }

  /** Whether a cell is an open number that still touches something unknown. */
  isClue(cell: Cell): boolean {
    return this.status[cell] === OPEN && this.unknown[cell] !== 0;
  }

  open(cell: Cell, number: number): void {
    if (this.status[cell] === UNKNOWN) this.#settle(cell, OPEN);
    this.status[cell] = OPEN;
    this.changeNumber(cell, number);
  }

  /** Takes in a whole position at once, which is far quicker than opening its cells in turn. */
  read(tiles: string): void {
    const { status, need, unknown } = this;
    const { offsets, around } = this.geometry;
    unknown.fill(0);
    for (let cell = 0; cell < status.length; cell++) {
      const number = tiles.charCodeAt(cell) - ZERO;
      if (number >= 0 && number <= 8) {
        status[cell] = OPEN;
        need[cell] = number;
        this.unknownCount--;
        continue;
      }
      for (let rest = around[cell]; rest; rest &= rest - 1) {
        const bit = lowestBit(rest);
        unknown[cell + offsets[bit]] |= seenFrom(bit);
      }
    }
    for (let cell = 0; cell < status.length; cell++) {
      if (unknown[cell] !== 0 || need[cell] !== 0) this.#lookAgain(cell);
    }
  }

  changeNumber(cell: Cell, by: number): void {
    this.need[cell] += by;
    this.#lookAgain(cell);
  }

  decide(cell: Cell, content: Content): void {
    if (this.status[cell] !== UNKNOWN) return;
    this.#settle(cell, content);
    if (content === SAFE) this.newlySafe.push(cell);
  }

  /** What one clue alone says of all its unknown neighbours. */
  contentAround(clue: Cell): Content | undefined {
    if (this.need[clue] === 0) return SAFE;
    return this.need[clue] === sizeOf(this.unknown[clue]) ? MINE : undefined;
  }

  /** A nearby clue that decides some cells together with this one. */
  findPair(clue: Cell): Pair | undefined {
    const { need, unknown, status } = this;
    const { width } = this.board;
    const column = clue % width;
    for (const { across, offset, shift } of this.geometry.nearby) {
      const other = clue + offset;
      if (other < 0 || other >= status.length || status[other] !== OPEN) continue;
      if (column + across < 0 || column + across >= width) continue;
      const shared = shifted(unknown[clue], shift) & unknown[other];
      if (shared === 0) continue;
      const own = unknown[clue] & ~shifted(shared, -shift);
      const others = unknown[other] & ~shared;
      if (own === 0 && others === 0) continue;
      const excess = need[clue] - need[other];
      if (excess === sizeOf(own)) return { high: clue, low: other, mines: own, safe: others };
      if (-excess === sizeOf(others)) return { high: other, low: clue, mines: others, safe: own };
    }
    return undefined;
  }

  /** Takes every step of one number. */
  deduceSingles(): void {
    for (let clue = this.#singles.pop(); clue !== undefined; clue = this.#singles.pop()) {
      this.#awaits[clue] &= ~AWAITS_SINGLE;
      const content = this.contentAround(clue);
      if (content) {
        this.#decideAround(clue, this.unknown[clue], content);
      } else if (this.need[clue] < 0 || this.need[clue] > sizeOf(this.unknown[clue])) {
        this.broken ??= clue;
      } else if (!(this.#awaits[clue] & AWAITS_PAIR)) {
        this.#awaits[clue] |= AWAITS_PAIR;
        this.#pairs.push(clue);
      }
    }
  }

  /** Takes one step of two numbers, and says whether there was one. */
  deducePair(): boolean {
    for (let clue = this.#pairs.pop(); clue !== undefined; clue = this.#pairs.pop()) {
      this.#awaits[clue] &= ~AWAITS_PAIR;
      const pair = this.unknown[clue] === 0 ? undefined : this.findPair(clue);
      if (!pair) continue;
      this.#decideAround(pair.high, pair.mines, MINE);
      this.#decideAround(pair.low, pair.safe, SAFE);
      this.#lookAgain(clue);
      return true;
    }
    return false;
  }

  deduceAll(): void {
    do this.deduceSingles();
    while (this.broken === undefined && this.deducePair());
  }

  #decideAround(clue: Cell, mask: Mask, content: Content): void {
    for (let rest = mask; rest; rest &= rest - 1) {
      this.decide(clue + this.geometry.offsets[lowestBit(rest)], content);
    }
  }

  #settle(cell: Cell, settled: Content | typeof OPEN): void {
    const { offsets, around } = this.geometry;
    const { status, unknown, need } = this;
    const mines = settled === MINE ? 1 : 0;
    status[cell] = settled;
    this.unknownCount--;
    this.minesLeft -= mines;
    for (let rest = around[cell]; rest; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const other = cell + offsets[bit];
      unknown[other] &= ~seenFrom(bit);
      need[other] -= mines;
      if (status[other] === OPEN) this.#lookAgain(other);
    }
  }

  #lookAgain(cell: Cell): void {
    if (this.status[cell] !== OPEN || this.#awaits[cell] & AWAITS_SINGLE) return;
    this.#awaits[cell] |= AWAITS_SINGLE;
    this.#singles.push(cell);
  }
}
