import { range } from '../../../core/numbers.ts';
import type { Cell } from '../../../games/mines/grid.ts';
import type { Tiled } from '../../../games/mines/position.ts';
import type { Odds } from '../../../games/mines/solver/odds.ts';
import { chanceLabel, oddsLegend } from '../../../games/mines/telling/hint-words.ts';
import { bandsOf, terminalColumns } from './bands.ts';

/** Backgrounds from the 256-colour palette: one for a safe cell, then from cool to hot. */
const SAFE_COLOUR = 29;
const HEAT_COLOURS = [24, 25, 61, 97, 132, 131, 160, 124];

/** The characters that a cell takes, and a row's number too. */
const CELL_WIDTH = 4;

/** A position with each covered cell's chance in brackets, and arrows around the next move. */
export function heatMap(
  position: Tiled,
  odds: Odds,
  options: { next?: Cell | null; colour?: boolean } = {},
): string[] {
  const drawCell = (cell: Cell): string => {
    const chance = odds.probabilities[cell];
    if (chance === null) return `  ${position.tiles[cell]} `;
    const text = cell === options.next ? `>${chanceLabel(chance)}<` : `[${chanceLabel(chance)}]`;
    if (!options.colour) return text;
    const heat = HEAT_COLOURS[Math.floor(chance * (HEAT_COLOURS.length - 1))];
    return `\x1b[97;48;5;${chance === 0 ? SAFE_COLOUR : heat}m${text}\x1b[0m`;
  };
  const drawBand = (columns: number[]) => {
    const ruler = columns.map((column) => `${String(column + 1).padStart(3)} `).join('');
    const rows = range(position.height).map((row) => {
      const cells = columns.map((column) => drawCell(row * position.width + column));
      return `${String(row + 1).padStart(3)} ${cells.join('')}`;
    });
    return [`    ${ruler}`, ...rows];
  };
  const bands = bandsOf(position.width, Math.floor(terminalColumns() / CELL_WIDTH) - 1);
  return [...bands.flatMap(drawBand), oddsLegend(odds.exact)].map((line) => line.trimEnd());
}
