import type { Cell } from '../grid.ts';
import { COST, charge } from './budget.ts';
import type { Knowledge } from './knowledge.ts';
import { lowestBit, type Mask, seenFrom } from './masks.ts';

/** An open number that touches unknown cells. */
export interface Clue {
  readonly cell: Cell;
  readonly need: number;
  readonly boxes: Box[];
  /** Working space for whichever pass is running: see ordering.ts and trellis.ts. */
  left: number;
  unit: number;
}

/** Unknown cells that touch exactly the same clues, and so are alike. */
export interface Box {
  readonly cells: Cell[];
  readonly clues: Clue[];
  /** Where its clues lie, seen from the first of them. */
  readonly shape: Mask;
  /** Each cell's chance of being a mine, once counted. */
  chance: number;
  /** Working space, as for a clue. */
  visited: boolean;
}

/** Boxes and clues that are linked to each other, and to no others. */
export interface Component {
  readonly boxes: Box[];
  readonly clues: Clue[];
}

export function cluesOf(knowledge: Knowledge): Cell[] {
  const clues: Cell[] = [];
  for (let cell = 0; cell < knowledge.status.length; cell++) {
    if (knowledge.isClue(cell)) clues.push(cell);
  }
  return clues;
}

/** Per-cell working space, which every call leaves as it found it. */
let touching = new Uint16Array(0);
let boxOf: (Box | undefined)[] = [];

/** Groups the cells that the given clues touch, which must be in reading order. */
export function frontierOf(knowledge: Knowledge, clueCells: readonly Cell[]): Component[] {
  charge(clueCells.length * COST.clue);
  const { unknown, need } = knowledge;
  const { offsets } = knowledge.geometry;
  if (touching.length < unknown.length) {
    touching = new Uint16Array(unknown.length);
    boxOf = new Array(unknown.length).fill(undefined);
  }
  for (const cell of clueCells) {
    for (let rest = unknown[cell]; rest; rest &= rest - 1) {
      touching[cell + offsets[lowestBit(rest)]] |= seenFrom(lowestBit(rest));
    }
  }

  const boxes: Box[] = [];
  for (const cell of clueCells) {
    const clue: Clue = { cell, need: need[cell], boxes: [], left: 0, unit: 0 };
    for (let rest = unknown[cell]; rest; rest &= rest - 1) {
      const neighbour = cell + offsets[lowestBit(rest)];
      const box = boxOf[neighbour] ?? boxFor(neighbour, clue, boxes);
      if (box.clues[box.clues.length - 1] === clue) continue;
      box.clues.push(clue);
      clue.boxes.push(box);
    }
  }

  for (const box of boxes) {
    for (const cell of box.cells) {
      touching[cell] = 0;
      boxOf[cell] = undefined;
    }
  }
  return componentsOf(boxes);
}

/** Boxes a cell at its first clue. Cells are alike if that clue and their shapes are the same. */
function boxFor(cell: Cell, first: Clue, boxes: Box[]): Box {
  const shape = touching[cell] >> lowestBit(touching[cell]);
  let box = first.boxes.find((each) => each.shape === shape && each.clues[0] === first);
  if (!box) {
    box = { cells: [], clues: [], shape, chance: Number.NaN, visited: false };
    boxes.push(box);
  }
  box.cells.push(cell);
  boxOf[cell] = box;
  return box;
}

function componentsOf(all: Box[]): Component[] {
  const components: Component[] = [];
  for (const first of all) {
    if (first.visited) continue;
    first.visited = true;
    const boxes = [first];
    const clues: Clue[] = [];
    for (const box of boxes) {
      for (const clue of box.clues) {
        if (clue.boxes[0] === box) clues.push(clue);
        for (const other of clue.boxes) {
          if (!other.visited) boxes.push(other);
          other.visited = true;
        }
      }
    }
    components.push({ boxes, clues });
  }
  return components;
}
