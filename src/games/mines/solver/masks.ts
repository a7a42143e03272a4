import type { Cell, Size } from '../grid.ts';

/**
 * Some of a cell's neighbours, as bits: three rows of three, in rows of five. The spare columns let
 * a shift line up the masks of two cells that are up to two apart.
 */
export type Mask = number;

const STRIDE = 5;
const CENTRE_BIT = STRIDE + 1;
const MASK_BITS = 2 * STRIDE + 3;

/** The cell itself, among its neighbours. */
export const CENTRE: Mask = 1 << CENTRE_BIT;

const BIT_COUNTS = new Uint8Array(1 << MASK_BITS);
for (let mask = 1; mask < BIT_COUNTS.length; mask++)
  BIT_COUNTS[mask] = BIT_COUNTS[mask >> 1] + (mask & 1);

export function sizeOf(mask: Mask): number {
  return BIT_COUNTS[mask];
}

export function lowestBit(mask: Mask): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The mask of a cell as its neighbour at the given bit sees it. */
export function seenFrom(bit: number): Mask {
  return 1 << (2 * CENTRE_BIT - bit);
}

/** A mask as the cell that lies `shift` bits further on sees the same cells. */
export function shifted(mask: Mask, shift: number): Mask {
  return shift >= 0 ? mask >> shift : mask << -shift;
}

/** The tables that turn bits into cells on one size of board. */
export class Geometry {
  /** For each bit, how far away its cell is. */
  readonly offsets = new Int32Array(MASK_BITS);
  /** For each cell, the neighbours that are on the board. */
  readonly around: Uint16Array;
  /** The places from which another cell can share a neighbour. */
  readonly nearby: { across: number; offset: number; shift: number }[] = [];

  constructor({ width, height }: Size) {
    this.around = new Uint16Array(width * height);
    for (let down = -2; down <= 2; down++) {
      for (let across = -2; across <= 2; across++) {
        if (down === 0 && across === 0) continue;
        const place = { across, offset: down * width + across, shift: down * STRIDE + across };
        this.nearby.push(place);
        if (Math.abs(down) > 1 || Math.abs(across) > 1) continue;
        this.offsets[CENTRE_BIT + place.shift] = place.offset;
        for (let row = Math.max(0, -down); row < Math.min(height, height - down); row++) {
          for (
            let column = Math.max(0, -across);
            column < Math.min(width, width - across);
            column++
          ) {
            this.around[row * width + column] |= 1 << (CENTRE_BIT + place.shift);
          }
        }
      }
    }
  }

  cellsOf(cell: Cell, mask: Mask): Cell[] {
    const cells: Cell[] = [];
    for (let rest = mask; rest; rest &= rest - 1) cells.push(cell + this.offsets[lowestBit(rest)]);
    return cells;
  }
}

const geometries = new Map<string, Geometry>();
const SIZES_KEPT = 16;

export function geometryOf(size: Size): Geometry {
  const key = `${size.width}x${size.height}`;
  if (geometries.size > SIZES_KEPT) geometries.clear();
  const geometry = geometries.get(key) ?? new Geometry(size);
  geometries.set(key, geometry);
  return geometry;
}
