import { type Cell, cellCount, neighboursOf } from '../grid.ts';
import type { Guesser } from '../guess/best-guess.ts';
import type { Board } from '../levels.ts';
import { Knowledge, OPEN, SAFE } from '../solver/knowledge.ts';
import { type Counted, countOrEstimate, oddsOf } from '../solver/odds.ts';
import { type MinesDeal, type MinesView, TILE } from '../types.ts';
import { mend } from './mend.ts';

interface Origin {
  kind: MinesDeal['kind'];
  seed: string;
}

/**
 * A game in which a guess never hits a mine. Its weight is multiplied by the guess's safety instead,
 * so that the weight at the end is, on average, the player's chance of a win.
 */
export class UndyingGame {
  weight = 1;
  readonly #knowledge: Knowledge;
  readonly #isMine: Uint8Array;
  readonly #origin: Origin;
  #safeLeft: number;

  private constructor(knowledge: Knowledge, isMine: Uint8Array, origin: Origin, safeLeft: number) {
    this.#knowledge = knowledge;
    this.#isMine = isMine;
    this.#origin = origin;
    this.#safeLeft = safeLeft;
  }

  /** The first cell was promised to be safe, so it costs nothing. */
  static begin(board: Board, { kind, mines }: MinesDeal, first: Cell, seed: string): UndyingGame {
    const isMine = new Uint8Array(cellCount(board));
    for (const mine of mines) isMine[mine] = 1;
    const safeCells = isMine.length - mines.length;
    const game = new UndyingGame(new Knowledge(board), isMine, { kind, seed }, safeCells);
    game.#reveal(first);
    return game;
  }

  /** The same position and layout, with a weight of 1. The game must be waiting for a guess. */
  branch(): UndyingGame {
    const knowledge = this.#knowledge.copy();
    return new UndyingGame(knowledge, this.#isMine.slice(), this.#origin, this.#safeLeft);
  }

  view(): MinesView | undefined {
    if (this.#isOver) return undefined;
    const { status, board } = this.#knowledge;
    const { width, height, mines } = board;
    let tiles = '';
    for (let cell = 0; cell < status.length; cell++)
      tiles += status[cell] === OPEN ? this.#numberAt(cell) : TILE.covered;
    return {
      width,
      height,
      mines,
      tiles,
      flagsLeft: mines,
      started: true,
      deal: this.#origin.kind,
    };
  }

  /** Opens cells at whatever risk they have. Says whether any was covered. */
  open(cells: Cell[]): boolean {
    const { status } = this.#knowledge;
    const hasCovered = cells.some((cell) => status[cell] !== OPEN);
    for (const cell of cells) {
      if (this.#isOver || status[cell] === OPEN) continue;
      if (status[cell] !== SAFE) this.#knowledge.deduceAll();
      if (status[cell] === SAFE) this.#reveal(cell);
      else this.#guess(this.#count(), cell);
    }
    return hasCovered;
  }

  /** Plays to the end, or to an endgame whose chance is known. Gives the weight that is then left. */
  playOut(guesser: Guesser): number {
    for (let position = this.#advance(); position; position = this.#advance()) {
      const guess = guesser(position);
      if (!guess) throw new Error('A game that is not won has no cell to open');
      if (guess.winChance !== undefined) return this.weight * guess.winChance;
      this.#guess(position, guess.cell);
    }
    return this.weight;
  }

  get #isOver(): boolean {
    return this.#safeLeft === 0 || this.weight === 0;
  }

  /** Opens every cell that can be proved safe. Gives the position, if it then needs a guess. */
  #advance(): Counted | undefined {
    const knowledge = this.#knowledge;
    const { newlySafe } = knowledge;
    while (!this.#isOver) {
      knowledge.deduceSingles();
      if (newlySafe.length > 0) {
        for (let cell = newlySafe.pop(); cell !== undefined; cell = newlySafe.pop())
          this.#reveal(cell);
      } else if (!knowledge.deducePair()) {
        const position = this.#count();
        if (position.odds.safe.length === 0) return position;
        for (const cell of position.odds.safe) this.#reveal(cell);
      }
    }
    return undefined;
  }

  /** Where the odds are only estimates, the cell is simply opened, and the game may be lost. */
  #guess(position: Counted, cell: Cell): void {
    const { exact, probabilities } = position.odds;
    this.weight *= 1 - (exact ? (probabilities[cell] ?? 0) : this.#isMine[cell]);
    if (this.weight === 0) return;
    if (this.#isMine[cell]) mend(position, this.#isMine, cell, this.#origin.seed);
    this.#reveal(cell);
  }

  #count(): Counted {
    const knowledge = this.#knowledge;
    const count = countOrEstimate(knowledge);
    if ('broken' in count) throw new Error('A layout no longer fits its numbers');
    return { knowledge, count, odds: oddsOf(knowledge, count) };
  }

  #numberAt(cell: Cell): number {
    let number = 0;
    for (const other of neighboursOf(this.#knowledge.board)[cell]) number += this.#isMine[other];
    return number;
  }

  /** Opens a cell that has no mine, and onward from every zero, as the rules do. */
  #reveal(first: Cell): void {
    const { status, board } = this.#knowledge;
    const pending = [first];
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (status[cell] === OPEN) continue;
      const number = this.#numberAt(cell);
      this.#knowledge.open(cell, number);
      this.#safeLeft--;
      if (number > 0) continue;
      for (const other of neighboursOf(board)[cell])
        if (status[other] !== OPEN) pending.push(other);
    }
  }
}
