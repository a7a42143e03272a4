import { range } from '../../../core/numbers.ts';
import { draw, type Random } from '../../../core/random.ts';
import { type Cell, cellCount, neighboursOf, type Size } from '../grid.ts';
import { Mines } from '../layout.ts';
import type { Tiled } from '../position.ts';
import { Knowledge, OPEN, UNKNOWN } from '../solver/knowledge.ts';
import { TILE } from '../types.ts';

/** A small board, and the blank cell at which play begins. */
export interface Field {
  layout: Mines;
  start: Cell;
}

/** What it takes to go on from a position: one number, two, or more than any two can show. */
export type Difficulty = 'single' | 'pair' | 'hard';

export function randomField(size: Size, density: number, random: Random): Field {
  const start = random.below(cellCount(size));
  const layout = scatter(size, density, [start, ...neighboursOf(size)[start]], random);
  return { layout, start };
}

/** A field in which two clear rows lie along a wall, such as `.*.*.`, where `*` is a mine. */
export function fieldWithWall(size: Size, density: number, wall: string, random: Random): Field {
  const left = random.below(size.width - wall.length + 1);
  const top = 1 + random.below(size.height - 3);
  const cellsOfRow = (row: number) => range(wall.length).map((x) => row * size.width + left + x);
  const behind = cellsOfRow(top + 2);
  const start = behind[1 + random.below(wall.length - 2)];
  const planned = [...cellsOfRow(top), ...cellsOfRow(top + 1), ...behind];
  const layout = scatter(size, density, [...planned, ...neighboursOf(size)[start]], random);
  for (const [x, cell] of cellsOfRow(top).entries()) layout.set(cell, wall[x] === TILE.mine);
  return { layout, start };
}

function scatter(size: Size, density: number, keptClear: Cell[], random: Random): Mines {
  const free = range(cellCount(size)).filter((cell) => !keptClear.includes(cell));
  return Mines.at(size, draw(free, Math.round(free.length * density), random));
}

/**
 * Plays a field as a person would, with the easiest steps first, and gives each position of one
 * difficulty that comes up. Such positions look like a real game's, since they are.
 */
export function* positionsMet(
  { layout, start }: Field,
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
  while (knowledge.unknownCount > 0) {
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
