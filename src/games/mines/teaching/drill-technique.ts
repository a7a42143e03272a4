import type { Tiled } from '../position.ts';
import { easiestTechnique } from '../solver/easiest-technique.ts';
import type { MinesTechnique } from '../techniques.ts';
import { isOpen, TILE } from '../types.ts';
import { around, cellsShowing } from './tiles.ts';

/**
 * The technique that a drill needs. `all-mines` opens nothing alone, so it is that of a drill in
 * which single numbers suffice, but none has all its flags until the player finds another mine.
 */
export function drillTechniqueOf(position: Tiled): MinesTechnique | undefined {
  const easiest = easiestTechnique(position);
  if (easiest !== 'all-safe') return easiest;
  const isFlaggedEnough = cellsShowing(position, isOpen).some(
    (clue) =>
      around(position, clue, TILE.flag).length === Number(position.tiles[clue]) &&
      around(position, clue, TILE.covered).length > 0,
  );
  return isFlaggedEnough ? 'all-safe' : 'all-mines';
}
