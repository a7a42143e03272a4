/** A cell's row-major index, from 0. */
export type Cell = number;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function cellCount({ width, height }: Size): number {
  return width * height;
}

export function columnOf({ width }: Size, cell: Cell): number {
  return cell % width;
}

export function rowOf({ width }: Size, cell: Cell): number {
  return Math.floor(cell / width);
}

/** Undefined off the board. */
export function cellAt({ width, height }: Size, column: number, row: number): Cell | undefined {
  const inside = column >= 0 && column < width && row >= 0 && row < height;
  return inside ? row * width + column : undefined;
}

export function centreOf({ width, height }: Size): Cell {
  return Math.floor(height / 2) * width + Math.floor(width / 2);
}

export function isOnBoard(size: Size, cell: Cell): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell < cellCount(size);
}

export function distance(size: Size, from: Cell, to: Cell): number {
  const across = columnOf(size, from) - columnOf(size, to);
  const down = rowOf(size, from) - rowOf(size, to);
  return Math.sqrt(across * across + down * down);
}

/** Each cell's neighbours, in reading order. */
export type Neighbours = readonly (readonly Cell[])[];

let latest: (Size & { table: Neighbours }) | undefined;

/** Everything walks neighbours constantly, and on one size at a time, so the last table is kept. */
export function neighboursOf({ width, height }: Size): Neighbours {
  if (latest?.width !== width || latest.height !== height) {
    latest = { width, height, table: buildTable(width, height) };
  }
  return latest.table;
}

function buildTable(width: number, height: number): Neighbours {
  const table: Cell[][] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const around: Cell[] = [];
      for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
        for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
          if (x !== column || y !== row) around.push(y * width + x);
        }
      }
      table.push(around.slice()); // A copy has no spare room, which halves the table.
    }
  }
  return table;
}
