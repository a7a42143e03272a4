import { range } from '../../../core/numbers.ts';
import { draw, type Random } from '../../../core/random.ts';
import { type Cell, cellAt, cellCount, neighboursOf, type Size } from '../grid.ts';
import { Mines } from '../layout.ts';
import type { Tiled } from '../position.ts';
import { Knowledge, OPEN, UNKNOWN } from '../solver/knowledge.ts';
import { TILE } from '../types.ts';

/** A small board, and the blank cell at which play begins. */
export interface Field {
  layout: Mines;
  start: Cell;
  /** Play is given up once any of these is decided, since their pattern is then gone. */
  wall: Cell[];
}

/** What it takes to go on from a position: one number, two, or more than any two can show. */
export type Difficulty = 'single' | 'pair' | 'hard';

export function randomField(size: Size, density: number, random: Random): Field {
  const start = random.below(cellCount(size));
  const layout = scatter(size, density, [start, ...neighboursOf(size)[start]], random);
  return { layout, start, wall: [] };
}

/** A field in which a clear row lies along a wall, such as `.*.*.`, where `*` is a mine. */
export function fieldWithWall(size: Size, density: number, wall: string, random: Random): Field {
  // An end of the wall may lie off the board, which puts the pattern against the edge.
  const left = random.below(size.width - wall.length + 3) - 1;
  const top = 1 + random.below(size.height - 3);
  const cellsAt = (x: number, y: number) => cellAt(size, left + x, top + y) ?? [];
  const row = (y: number) => range(wall.length).flatMap((x) => cellsAt(x, y));
  const start = (top + 2) * size.width + left + 2;
  // Mines behind the row make a pattern that must be reduced, but they often spoil it.
  const behind = random.below(3) === 0 ? [start] : row(2);
  const keptClear = [...row(0), ...row(1), ...behind, ...neighboursOf(size)[start]];
  const layout = scatter(size, density, keptClear, random);
  const mines = range(wall.length).flatMap((x) => (wall[x] === TILE.mine ? cellsAt(x, 0) : []));
  // With no mine past an end, the number there would be a blank, and would open the wall.
  const flanks = [-1, wall.length].flatMap((x) => cellsAt(x, random.below(2)));
  for (const cell of [...mines, ...flanks]) layout.set(cell, true);
  return { layout, start, wall: row(0) };
}

function scatter(size: Size, density: number, keptClear: Cell[], random: Random): Mines {
  const isClear = new Uint8Array(cellCount(size));
  for (const cell of keptClear) isClear[cell] = 1;
  const free = range(isClear.length).filter((cell) => !isClear[cell]);
  return Mines.at(size, draw(free, Math.round(free.length * density), random));
}

/**
 * Plays a field as a person would, with the easiest steps first, and gives each position of one
 * difficulty that comes up. Such positions look like a real game's, since they are.
 */
export function* positionsMet(
  { layout, start, wall }: Field,
  wanted: Difficulty,
  random: Random,
): Generator<Tiled> {
  const { width, height } = layout;
  const board = { width, height, mines: layout.minePositions().length };
  const numbers = layout.numbers();
  const knowledge = new Knowledge(board);
  const tiles: string[] = new Array(numbers.length).fill(TILE.covered);

  function open(pending: Cell[]): void {
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      if (knowledge.status[cell] === OPEN) continue;
      knowledge.open(cell, numbers[cell]);
      tiles[cell] = `${numbers[cell]}`;
      if (numbers[cell] === 0) pending.push(...neighboursOf(board)[cell]);
    }
  }

  open([start]);
  while (knowledge.unknownCount > 0 && wall.every((cell) => knowledge.status[cell] === UNKNOWN)) {
    const difficulty = deduceSafeCells(knowledge);
    if (difficulty === wanted) yield { ...board, tiles: tiles.join('') };
    const next =
      difficulty === 'hard' ? luckyGuess(knowledge, layout, random) : knowledge.newlySafe;
    if (next.length === 0) return;
    open(next);
  }
}

function deduceSafeCells(knowledge: Knowledge): Difficulty {
  knowledge.deduceSingles();
  if (knowledge.newlySafe.length > 0) return 'single';
  while (knowledge.deducePair()) {
    knowledge.deduceSingles();
    if (knowledge.newlySafe.length > 0) return 'pair';
  }
  return 'hard';
}

/** A safe cell beside an open one, if any is left. */
function luckyGuess({ status, board }: Knowledge, layout: Mines, random: Random): Cell[] {
  const neighbours = neighboursOf(board);
  const cells = range(status.length).filter(
    (cell) =>
      status[cell] === UNKNOWN &&
      !layout.get(cell) &&
      neighbours[cell].some((other) => status[other] === OPEN),
  );
  return draw(cells, Math.min(1, cells.length), random);
}
