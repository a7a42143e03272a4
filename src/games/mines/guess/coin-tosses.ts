import { leastBy, sum } from '../../../core/numbers.ts';
import { type Cell, cellAt, columnOf, rowOf } from '../grid.ts';
import { ROUNDING } from '../solver/arithmetic.ts';
import { MINE, SAFE, UNKNOWN } from '../solver/knowledge.ts';
import { sizeOf } from '../solver/masks.ts';
import type { Solution } from '../solver/odds.ts';
import type { WhatIf } from './what-if.ts';

type Offset = [across: number, down: number];

/**
 * Cells whose mines can swap with their safe ones and change no number but the witnesses'. If those
 * are all mines, nothing will ever tell the two ways apart, and the player must toss a coin.
 */
interface Shape<Place> {
  mines: Place[];
  safe: Place[];
  witnesses: Place[];
}

/** `M` is a mine, `S` a safe cell and `w` a witness. Offsets count from the first mine. */
const SHAPES = [
  ['w..w', 'wMSw', 'w..w'],
  ['www', '.M.', '.S.', 'www'],
  ['w..w', '.MS.', '.SM.', 'w..w'],
].map((rows): Shape<Offset> => {
  const placesOf = (sign: string) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((each, x): Offset[] => (each === sign ? [[x - 1, y - 1]] : [])),
    );
  return { mines: placesOf('M'), safe: placesOf('S'), witnesses: placesOf('w') };
});

/** A toss that waits on more unproved mines than this is too unlikely to matter. */
const MOST_WITNESSES = 2;

/** A shape on the board. Its witnesses are those that are not yet proved to be mines. */
interface Toss extends Shape<Cell> {
  /** The chance that it is there and falls one given way, once that has been counted. */
  chance?: number;
}

/** The coin tosses that a position may hold. Their risk must be run anyway, so it is no cost to a guess. */
export class CoinTosses {
  readonly #solution: Solution;
  readonly #whatIf: WhatIf;
  readonly #tosses: Toss[] = [];
  readonly #tossesByCell = new Map<Cell, Toss[]>();

  constructor(solution: Solution, whatIf: WhatIf) {
    this.#solution = solution;
    this.#whatIf = whatIf;
    const { status, unknown } = solution.knowledge;
    for (let cell = status.indexOf(UNKNOWN); cell >= 0; cell = status.indexOf(UNKNOWN, cell + 1)) {
      if (sizeOf(unknown[cell]) < 8) for (const shape of SHAPES) this.#place(shape, cell);
    }
  }

  /** A cell all of whose risk is one toss's, so that opening it now loses nothing. */
  freeGuess(): Cell | undefined {
    for (const toss of this.#tosses) {
      const cell = leastBy([...toss.mines, ...toss.safe], (each) => this.#riskOf(each));
      const risk = this.#riskOf(cell) * (1 - ROUNDING);
      if (risk <= 0.5 && this.#mostChanceOf(toss) >= risk && this.#chanceOf(toss) >= risk)
        return cell;
    }
    return undefined;
  }

  /** How much of a cell's risk falls on layouts that some toss would lose anyway. */
  excuse(cell: Cell): number {
    return this.#total(cell, (toss) => this.#chanceOf(toss));
  }

  /** The most that the excuse can be, found with no counting. */
  mostExcuse(cell: Cell): number {
    return this.#total(cell, (toss) => this.#mostChanceOf(toss));
  }

  #total(cell: Cell, chanceOf: (toss: Toss) => number): number {
    return Math.min(this.#riskOf(cell), sum(this.#tossesByCell.get(cell)?.map(chanceOf) ?? []));
  }

  #riskOf(cell: Cell): number {
    return this.#solution.odds.probabilities[cell] ?? 0;
  }

  #chanceOf(toss: Toss): number {
    toss.chance ??=
      this.#whatIf.suppose((knowledge) => {
        for (const cell of [...toss.mines, ...toss.witnesses]) knowledge.decide(cell, MINE);
        for (const cell of toss.safe) knowledge.decide(cell, SAFE);
      })?.chance ?? 0;
    return toss.chance;
  }

  /** Each of its own cells is a mine one way, and each witness both ways. */
  #mostChanceOf({ chance, mines, safe, witnesses }: Toss): number {
    const ownRisks = [...mines, ...safe].map((cell) => this.#riskOf(cell));
    return chance ?? Math.min(...ownRisks, ...witnesses.map((cell) => this.#riskOf(cell) / 2));
  }

  /** Notes the toss that a shape could be with its first mine on a cell, if it could be one. */
  #place(shape: Shape<Offset>, first: Cell): void {
    const { board, status } = this.#solution.knowledge;
    const column = columnOf(board, first);
    const row = rowOf(board, first);
    const at = (offset: Offset) => cellAt(board, column + offset[0], row + offset[1]);
    const witnesses: Cell[] = [];
    for (const offset of shape.witnesses) {
      const cell = at(offset);
      if (cell === undefined || this.#riskOf(cell) === 1) continue;
      if (status[cell] !== UNKNOWN || witnesses.push(cell) > MOST_WITNESSES) return;
    }
    const isUndecided = (cell: Cell | undefined): cell is Cell =>
      cell !== undefined && status[cell] === UNKNOWN && this.#riskOf(cell) < 1;
    const [mines, safe] = [shape.mines.map(at), shape.safe.map(at)];
    if (!mines.every(isUndecided) || !safe.every(isUndecided)) return;

    const toss = { mines, safe, witnesses };
    this.#tosses.push(toss);
    for (const cell of [...mines, ...safe, ...witnesses]) {
      this.#tossesByCell.set(cell, [...(this.#tossesByCell.get(cell) ?? []), toss]);
    }
  }
}
