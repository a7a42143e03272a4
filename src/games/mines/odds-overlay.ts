import { type Cell, neighboursOf } from './grid.ts';
import type { Tiled } from './position.ts';
import type { Odds } from './solver/odds.ts';
import { describeChance, oddsLegend } from './telling/hint-words.ts';
import { isOpen, TILE } from './types.ts';

/** The chance to write on a cell. Cells that touch no number share one, which the legend gives. */
export function chanceToShow(position: Tiled, odds: Odds, cell: Cell): number | undefined {
  const chance = odds.probabilities[cell];
  const tile = position.tiles[cell];
  if (chance === null || isOpen(tile) || (chance === 1 && tile === TILE.flag)) return undefined;
  return chance === 0 || chance === 1 || touchesNumber(position, cell) ? chance : undefined;
}

export function describeOdds(position: Tiled, { probabilities, exact }: Odds): string {
  const elsewhere = probabilities.find(
    (chance, cell) => chance !== null && chance > 0 && chance < 1 && !touchesNumber(position, cell),
  );
  return (
    oddsLegend(exact) + (elsewhere ? ` Elsewhere it is ${describeChance(elsewhere, exact)}.` : '')
  );
}

function touchesNumber(position: Tiled, cell: Cell): boolean {
  return neighboursOf(position)[cell].some((other) => isOpen(position.tiles[other]));
}
