import { range } from '../../../core/numbers.ts';
import { InputError } from '../../../core/result.ts';
import { type Cell, cellAt, cellCount, columnOf, rowOf } from '../../../games/mines/grid.ts';
import { type Board, MAX_SIDE, MINES_LEVELS } from '../../../games/mines/levels.ts';
import type { Tiled } from '../../../games/mines/position.ts';
import { TILE } from '../../../games/mines/types.ts';

const MOST_UNDOS = 500;
export const MOST_MINES = MAX_SIDE * MAX_SIDE;

function blank({ width, height, mines }: Board): Tiled {
  return { width, height, mines, tiles: TILE.covered.repeat(width * height) };
}

/** A position that is being drawn. Every change can be undone. */
export class Drawing {
  position = blank(MINES_LEVELS.easy);
  readonly #earlier: Tiled[] = [];
  #undone: Tiled[] = [];

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  get isBlank(): boolean {
    return this.position.tiles === blank(this.position).tiles;
  }

  /** A change that `continues` the last one is undone with it. Says whether anything changed. */
  replace({ width, height, mines, tiles }: Tiled, continues = false): boolean {
    const before = this.position;
    const next = { width, height, mines, tiles: tiles.replace(/[^0-8F]/g, TILE.covered) };
    if (next.tiles === before.tiles && width === before.width && mines === before.mines)
      return false;
    if (!continues && this.#earlier.push(before) > MOST_UNDOS) this.#earlier.shift();
    this.#undone = [];
    this.position = next;
    return true;
  }

  put(cell: Cell, tile: string, continues = false): boolean {
    const { tiles } = this.position;
    const changed = tiles.slice(0, cell) + tile + tiles.slice(cell + 1);
    return this.replace({ ...this.position, tiles: changed }, continues);
  }

  /** Keeps the cells that still fit. Throws an InputError for a board that cannot be. */
  resize(board: Board): void {
    const { width, height, mines } = board;
    const isWithin = (value: number, least: number, most: number) =>
      Number.isInteger(value) && value >= least && value <= most;
    if (![width, height].every((side) => isWithin(side, 1, MAX_SIDE)))
      throw new InputError(`The width and the height are whole numbers from 1 to ${MAX_SIDE}.`);
    if (!isWithin(mines, 0, MOST_MINES))
      throw new InputError(`The number of mines is a whole number from 0 to ${MOST_MINES}.`);
    const before = this.position;
    const tiles = range(cellCount(board)).map((cell) => {
      const old = cellAt(before, columnOf(board, cell), rowOf(board, cell));
      return old === undefined ? TILE.covered : before.tiles[old];
    });
    this.replace({ ...board, tiles: tiles.join('') });
  }

  clear(): void {
    this.replace(blank(this.position));
  }

  undo(): void {
    this.#restore(this.#earlier, this.#undone);
  }

  redo(): void {
    this.#restore(this.#undone, this.#earlier);
  }

  #restore(from: Tiled[], to: Tiled[]): void {
    const restored = from.pop();
    if (!restored) return;
    to.push(this.position);
    this.position = restored;
  }
}
