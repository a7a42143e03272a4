import { leastBy, sum } from '../../../core/numbers.ts';
import { type Cell, cellAt, columnOf, rowOf } from '../grid.ts';
import { ROUNDING } from '../solver/arithmetic.ts';
import { MINE, SAFE, UNKNOWN } from '../solver/knowledge.ts';
import { sizeOf } from '../solver/masks.ts';
import type { Counted } from '../solver/odds.ts';
import type { WhatIf } from './what-if.ts';

interface Offset {
  across: number;
  down: number;
}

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
      [...row].flatMap((each, x): Offset[] =>
        each === sign ? [{ across: x - 1, down: y - 1 }] : [],
      ),
    );
  return { mines: placesOf('M'), safe: placesOf('S'), witnesses: placesOf('w') };
});

/** A toss that waits on more unproved mines than this is too unlikely to matter. */
const MOST_WITNESSES = 2;

/** A shape on the board. Its witnesses are those that are not yet proved to be mines. */
interface Toss extends Shape<Cell> {
  /** The most that the chance can be that it is there and falls one given way. */
  mostChance: number;
  /** Whether that is now the chance itself. */
  isCounted: boolean;
}

/** The coin tosses that a position may hold. Their risk must be run anyway, so it is no cost to a guess. */
export class CoinTosses {
  readonly #position: Counted;
  readonly #whatIf: WhatIf;
  readonly #tosses: Toss[] = [];
  readonly #tossesByCell = new Map<Cell, Toss[]>();

  constructor(position: Counted, whatIf: WhatIf) {
    this.#position = position;
    this.#whatIf = whatIf;
    const { status, unknown } = position.knowledge;
    for (let cell = status.indexOf(UNKNOWN); cell >= 0; cell = status.indexOf(UNKNOWN, cell + 1)) {
      if (sizeOf(unknown[cell]) === 8) continue;
      for (const shape of SHAPES) if (this.#hasFewWitnesses(shape, cell)) this.#place(shape, cell);
    }
  }

  /** A cell all of whose risk is one toss's, so that opening it now loses nothing. */
  freeGuess(): Cell | undefined {
    for (const toss of this.#tosses) {
      const cell = leastBy(toss.mines.concat(toss.safe), (each) => this.#riskOf(each));
      const risk = this.#riskOf(cell) * (1 - ROUNDING);
      if (risk <= 0.5 && toss.mostChance >= risk && this.#chanceOf(toss) >= risk) return cell;
    }
    return undefined;
  }

  /** How much of a cell's risk falls on layouts that some toss would lose anyway. */
  excuse(cell: Cell): number {
    return this.#total(cell, (toss) => this.#chanceOf(toss));
  }

  /** The most that the excuse can be, found with no counting. */
  mostExcuse(cell: Cell): number {
    return this.#total(cell, ({ mostChance }) => mostChance);
  }

  #total(cell: Cell, chanceOf: (toss: Toss) => number): number {
    const tosses = this.#tossesByCell.get(cell);
    return tosses ? Math.min(this.#riskOf(cell), sum(tosses.map(chanceOf))) : 0;
  }

  #riskOf(cell: Cell): number {
    return this.#position.odds.probabilities[cell] ?? 0;
  }

  #chanceOf(toss: Toss): number {
    if (toss.isCounted) return toss.mostChance;
    const scenario = this.#whatIf.deciding((knowledge) => {
      for (const cell of toss.mines) knowledge.decide(cell, MINE);
      for (const cell of toss.witnesses) knowledge.decide(cell, MINE);
      for (const cell of toss.safe) knowledge.decide(cell, SAFE);
    });
    toss.isCounted = true;
    toss.mostChance = scenario?.chance ?? 0;
    return toss.mostChance;
  }

  /** Nearly every place fails here, so this makes no lists. */
  #hasFewWitnesses({ witnesses }: Shape<Offset>, first: Cell): boolean {
    const { board, status } = this.#position.knowledge;
    const column = columnOf(board, first);
    const row = (first - column) / board.width;
    let unproved = 0;
    for (const { across, down } of witnesses) {
      const cell = cellAt(board, column + across, row + down);
      if (cell === undefined || status[cell] === MINE) continue;
      if (status[cell] !== UNKNOWN) return false;
      if (this.#riskOf(cell) < 1 && ++unproved > MOST_WITNESSES) return false;
    }
    return true;
  }

  /** Notes the toss that a shape could be with its first mine on a cell, if it could be one. */
  #place(shape: Shape<Offset>, first: Cell): void {
    const { board, status } = this.#position.knowledge;
    const at = ({ across, down }: Offset) =>
      cellAt(board, columnOf(board, first) + across, rowOf(board, first) + down);
    const isUndecided = (cell: Cell | undefined): cell is Cell =>
      cell !== undefined && status[cell] === UNKNOWN && this.#riskOf(cell) < 1;
    const [mines, safe] = [shape.mines.map(at), shape.safe.map(at)];
    if (!mines.every(isUndecided) || !safe.every(isUndecided)) return;

    const witnesses = shape.witnesses.map(at).filter(isUndecided);
    // Each of its own cells is a mine one way, and each witness both ways.
    let mostChance = 1;
    for (const cell of mines.concat(safe)) mostChance = Math.min(mostChance, this.#riskOf(cell));
    for (const cell of witnesses) mostChance = Math.min(mostChance, this.#riskOf(cell) / 2);
    const toss = { mines, safe, witnesses, mostChance, isCounted: false };
    this.#tosses.push(toss);
    for (const cell of mines.concat(safe, witnesses)) {
      const tosses = this.#tossesByCell.get(cell) ?? [];
      tosses.push(toss);
      this.#tossesByCell.set(cell, tosses);
    }
  }
}
