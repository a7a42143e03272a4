import { type Cell, distance } from './grid.ts';
import { type MinesView, TILE } from './types.ts';

/** How deep the wave is, in cells. */
const WAVE_DEPTH = 4;

export function blastOrigin(view: MinesView): Cell | undefined {
  const cell = view.tiles.indexOf(TILE.exploded);
  return cell < 0 ? undefined : cell;
}

/**
 * The heat, from 0 to 1, of the wave that crosses a finished board and has gone `reach` cells when
 * progress is 1. Undefined where it has yet to arrive.
 */
export function waveAt(
  view: MinesView,
  origin: Cell,
  cell: Cell,
  reach: number,
  progress: number,
): number | undefined {
  const behindFront = progress * (reach + WAVE_DEPTH) - distance(view, origin, cell);
  return behindFront < 0 ? undefined : Math.max(0, 1 - behindFront / WAVE_DEPTH);
}

/** A tile as it was before the end showed the mines. */
export function coveredAgain(tile: string): string {
  if (tile === TILE.mine) return TILE.covered;
  return tile === TILE.wrongFlag ? TILE.flag : tile;
}
