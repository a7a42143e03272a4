import { range } from '../../../core/numbers.ts';
import { type Cell, cellCount, columnOf, neighboursOf, rowOf, type Size } from '../grid.ts';
import { Mines } from '../layout.ts';
import type { Tiled } from '../position.ts';
import { type Solution, solve } from '../solver/odds.ts';
import { isOpen, TILE } from '../types.ts';
import { LARGEST_TASK, TASK_SIZE } from './task.ts';
import { cellsShowing, shutAround, withFlags } from './tiles.ts';

/** A part of a board, as a whole board of its own. */
export interface Cut {
  position: Tiled;
  /** The cells that it proves safe. */
  safe: Cell[];
  /** For each of its cells, the one on the real board. */
  sources: Cell[];
  /** Whether those safe cells are just the ones that the real board had there. */
  isFaithful: boolean;
}

interface Rectangle extends Size {
  left: number;
  top: number;
}

/** Any less would point at the answer. */
const SMALLEST = { width: 5, height: 4 };

/**
 * A number on the new edge may touch undecided cells that are cut off. Counted afresh, it can say
 * more than it did. It says nothing once it is covered again, or has become a mine.
 */
const EDGES = ['recount', 'cover', 'mine'] as const;

/** The ways to cut a position down so that it keeps some cells, the smallest first. */
export function* cutsAround(solution: Solution, layout: Mines, kept: Cell[]): Generator<Cut> {
  const { position, odds } = solution;
  // The table of neighbours is kept for one size at a time, so this one is held on to.
  const neighbours = neighboursOf(position);
  const isUndecided = (cell: Cell) => (odds.probabilities[cell] ?? 0) % 1 !== 0;

  for (const rectangle of rectanglesAround(position, kept)) {
    const sources = range(cellCount(rectangle)).map(
      (cell) =>
        (rectangle.top + rowOf(rectangle, cell)) * position.width +
        rectangle.left +
        columnOf(rectangle, cell),
    );
    const inside = new Set(sources);
    const isLoose = (cell: Cell) =>
      isOpen(position.tiles[cell]) &&
      neighbours[cell].some((other) => !inside.has(other) && isUndecided(other));
    const loose = sources.filter(isLoose);

    for (const edge of loose.length > 0 ? EDGES : EDGES.slice(0, 1)) {
      const shut = edge === 'recount' ? [] : loose;
      const isMine = (cell: Cell) => layout.get(cell) || (edge === 'mine' && shut.includes(cell));
      const isShown = (cell: Cell) => isOpen(position.tiles[cell]) && !shut.includes(cell);
      const bare = boardOf(rectangle, sources.map(isMine), sources.map(isShown));
      if (hasUnopenedBlank(bare)) continue;
      const { safe, mines } = solve(bare).odds;
      if (safe.length === 0) continue;
      const wasMarked = (cell: Cell) => position.tiles[cell] === TILE.flag || shut.includes(cell);
      const flags = mines.filter((cell) => wasMarked(sources[cell]));
      const isFaithful = sources.every(
        (source, cell) => (odds.probabilities[source] === 0) === safe.includes(cell),
      );
      yield { position: withFlags(bare, flags), safe, sources, isFaithful };
    }
  }
}

function boardOf({ width, height }: Size, isMine: boolean[], isShown: boolean[]): Tiled {
  const mines = range(isMine.length).filter((cell) => isMine[cell]);
  const numbers = Mines.at({ width, height }, mines).numbers();
  const tiles = isShown.map((shown, cell) => (shown ? numbers[cell] : TILE.covered)).join('');
  return { width, height, mines: mines.length, tiles };
}

/** No game shows a blank beside a covered cell, and it would give that cell away. */
function hasUnopenedBlank(position: Tiled): boolean {
  return cellsShowing(position, (tile) => tile === '0').some(
    (cell) => shutAround(position, cell).length > 0,
  );
}

/** Those that fit a fresh task's room come first, and then the smaller. */
function* rectanglesAround(board: Size, kept: Cell[]): Generator<Rectangle> {
  const columns = kept.map((cell) => columnOf(board, cell));
  const rows = kept.map((cell) => rowOf(board, cell));
  const sidesOf = (side: keyof Size) =>
    range(Math.min(board[side], LARGEST_TASK[side]) + 1).slice(
      Math.min(board[side], SMALLEST[side]),
    );
  const isOversize = ({ width, height }: Size) =>
    Number(width > TASK_SIZE.width || height > TASK_SIZE.height);
  const sizes = sidesOf('width')
    .flatMap((width) => sidesOf('height').map((height) => ({ width, height })))
    .sort((a, b) => isOversize(a) - isOversize(b) || cellCount(a) - cellCount(b));

  for (const size of sizes) {
    for (const top of startsHolding(rows, size.height, board.height)) {
      for (const left of startsHolding(columns, size.width, board.width))
        yield { ...size, left, top };
    }
  }
}

/** Where a stretch of some length may start along a side, if it is to hold these places. */
function startsHolding(places: number[], length: number, side: number): number[] {
  const first = Math.max(0, Math.max(...places) - length + 1);
  const last = Math.min(Math.min(...places), side - length);
  return range(last - first + 1).map((offset) => first + offset);
}
