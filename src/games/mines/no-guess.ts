import { leastBy } from '../../core/numbers.ts';
import type { Random } from '../../core/random.ts';
import { type Cell, cellCount, type Neighbours, neighboursOf } from './grid.ts';
import type { Board } from './levels.ts';
import { type Knowledge, MINE, OPEN, UNKNOWN } from './solver/knowledge.ts';
import { startAt, walk } from './solver/walk.ts';

/** The tries at one stuck place after which each rule for keeping the board random is dropped. */
const TRIES = { fairShare: 200, pairCount: 300, all: 400 };
const PAIR_DRIFT_ALLOWED = 2;
const PLACES_COMPARED = 3;
/** One walled-in mine is moved for every so many stuck cells. */
const CELLS_PER_WALL = 5;

/** A long frontier is stuck in many places, so one survey of it serves a swap for every so many cells. */
const CELLS_PER_SWAP = 24;

/** Work, in cells visited, that one swap and one walk over a cell are reckoned to cost. */
const WORK = { swap: 30, walk: 8 };

/** Undecided cells: those beside an open number, and those that nothing has seen yet. */
interface Undecided {
  frontier: Cell[];
  unseen: Cell[];
  /** How many more mines the unseen cells hold than their fair share. */
  surplus: number;
}

/**
 * Mends a random board until a person can clear it from the first click. Wherever solving sticks, it
 * swaps undecided cells, which leaves every earlier deduction true. Dealing afresh instead would
 * never find a Hard board, and merely lifting mines off the frontier would clump them.
 */
export class NoGuessRepair {
  /** The work done so far, for the caller's budget. */
  work = 0;
  readonly #board: Board;
  readonly #first: Cell;
  readonly #random: Random;
  readonly #neighbours: Neighbours;
  readonly #isMine: Uint8Array;
  readonly #numbers: Uint8Array;
  /** How many more neighbouring pairs of mines there are than the random board had. */
  #pairDrift = 0;

  constructor(board: Board, first: Cell, mines: Cell[], random: Random) {
    this.#board = board;
    this.#first = first;
    this.#random = random;
    this.#neighbours = neighboursOf(board);
    this.#isMine = new Uint8Array(cellCount(board));
    this.#numbers = new Uint8Array(cellCount(board));
    for (const mine of mines) this.#change(mine, 1);
    this.#pairDrift = 0;
  }

  /** The mines of a board that has been cleared untouched, or undefined if the work ran out. */
  run(budget: number): Cell[] | undefined {
    while (this.work < budget) {
      if (!this.#walkAndRepair(budget)) continue;
      const mines: Cell[] = [];
      for (let cell = 0; cell < this.#isMine.length; cell++)
        if (this.#isMine[cell]) mines.push(cell);
      return mines;
    }
    return undefined;
  }

  /** Solves from the first click, mending on the way. True if nothing needed mending. */
  #walkAndRepair(budget: number): boolean {
    const knowledge = startAt(this.#board, this.#first, this.#numbers);
    this.work += this.#isMine.length * WORK.walk;
    let untouched = true;
    while (this.work < budget) {
      if (walk(knowledge, this.#numbers)) return untouched;
      untouched = false;
      const undecided = this.#undecided(knowledge);
      if (!this.#swapUntilUnstuck(knowledge, undecided)) {
        this.#breachWalls(knowledge, undecided);
        break;
      }
      for (let more = Math.floor(undecided.frontier.length / CELLS_PER_SWAP); more > 0; more--) {
        if (
          walk(knowledge, this.#numbers) ||
          !this.#swapUntilUnstuck(knowledge, undecided, TRIES.fairShare)
        )
          break;
      }
    }
    return false;
  }

  #undecided({ status, unknown, geometry }: Knowledge): Undecided {
    const undecided: Undecided = { frontier: [], unseen: [], surplus: 0 };
    const density = this.#board.mines / status.length;
    for (let cell = status.indexOf(UNKNOWN); cell >= 0; cell = status.indexOf(UNKNOWN, cell + 1)) {
      const nearDecided = unknown[cell] !== geometry.around[cell];
      const seen = nearDecided && this.#neighbours[cell].some((other) => status[other] === OPEN);
      (seen ? undecided.frontier : undecided.unseen).push(cell);
      if (!seen) undecided.surplus += this.#isMine[cell] - density;
    }
    this.work += status.length;
    return undecided;
  }

  #swapUntilUnstuck(knowledge: Knowledge, undecided: Undecided, mostTries = TRIES.all): boolean {
    const { frontier, unseen, surplus } = undecided;
    if (frontier.length === 0) return false;
    const { status } = knowledge;
    const isMine = this.#isMine;

    // A few cells allow only a few swaps, and trying each many times over would be a waste.
    const haste = Math.max(
      1,
      TRIES.all / (8 * frontier.length * (frontier.length + unseen.length)),
    );
    for (let tries = 0; tries < mostTries; tries += haste) {
      this.work += WORK.swap;
      const cell = this.#pick(frontier);
      const pool = unseen.length > 0 && this.#random.below(2) === 0 ? unseen : frontier;
      const other = this.#pick(pool);
      if (isMine[cell] === isMine[other] || status[cell] !== UNKNOWN || status[other] !== UNKNOWN)
        continue;

      const surplusAfter = pool === unseen ? surplus + isMine[cell] - isMine[other] : surplus;
      const unfair = Math.abs(surplusAfter) > Math.max(1, Math.abs(surplus));
      if (unfair && tries < TRIES.fairShare) continue;
      const [from, to] = isMine[cell] ? [cell, other] : [other, cell];
      if (tries < TRIES.pairCount && !this.#toleratesDrift(from, to)) continue;
      if (!this.#advancesAfter(knowledge, from, to)) continue;
      undecided.surplus = surplusAfter;
      return true;
    }
    return false;
  }

  #toleratesDrift(from: Cell, to: Cell): boolean {
    const drift = Math.abs(this.#driftAfter(from, to));
    const growth = drift - Math.abs(this.#pairDrift);
    if (growth <= 0 || drift <= PAIR_DRIFT_ALLOWED) return true;
    return this.#random.below(10_000) < 10_000 * Math.exp(-growth);
  }

  #driftAfter(from: Cell, to: Cell): number {
    const adjacent = this.#neighbours[to].includes(from) ? 1 : 0;
    return this.#pairDrift + this.#numbers[to] - adjacent - this.#numbers[from];
  }

  /** Moves a mine, and moves it back unless that lets a step be taken. */
  #advancesAfter(knowledge: Knowledge, from: Cell, to: Cell): boolean {
    const unknownBefore = knowledge.unknownCount;
    this.#move(from, to, knowledge);
    knowledge.deduceSingles();
    if (knowledge.unknownCount < unknownBefore || knowledge.deducePair()) return true;
    this.#move(to, from, knowledge);
    return false;
  }

  /** Where no swap helps, known mines wall the stuck cells in. Some are moved to open ground. */
  #breachWalls({ status }: Knowledge, { frontier, unseen }: Undecided): void {
    const stuck = frontier.length > 0 ? frontier : unseen;
    const near = stuck.flatMap((cell) => this.#neighbours[cell]);
    const walls = near.filter((cell) => status[cell] === MINE);
    const movable = walls.length > 0 ? walls : near.filter((cell) => this.#isMine[cell]);
    const opening = [this.#first, ...this.#neighbours[this.#first]];
    this.work += near.length + status.length * WORK.walk;
    if (movable.length === 0 || this.#board.mines + opening.length === status.length) return;
    const freeCell = (): Cell => {
      for (;;) {
        const cell = this.#random.below(status.length);
        if (!this.#isMine[cell] && !opening.includes(cell)) return cell;
      }
    };

    for (let moves = Math.ceil(frontier.length / CELLS_PER_WALL) || 1; moves > 0; moves--) {
      const from = this.#pick(movable);
      const places = Array.from({ length: PLACES_COMPARED }, freeCell);
      const to = leastBy(places, (place) => Math.abs(this.#driftAfter(from, place)));
      if (this.#isMine[from]) this.#move(from, to);
    }
  }

  #move(from: Cell, to: Cell, knowledge?: Knowledge): void {
    this.#change(from, -1, knowledge);
    this.#change(to, 1, knowledge);
  }

  #change(cell: Cell, by: 1 | -1, knowledge?: Knowledge): void {
    this.#isMine[cell] += by;
    this.#pairDrift += by * this.#numbers[cell];
    for (const other of this.#neighbours[cell]) {
      this.#numbers[other] += by;
      if (knowledge?.status[other] === OPEN) knowledge.changeNumber(other, by);
    }
  }

  #pick(cells: readonly Cell[]): Cell {
    return cells[this.#random.below(cells.length)];
  }
}
