import { range } from '../../src/core/numbers.ts';
import type { MinesDeal, MinesOptions } from '../../src/games/mines/types.ts';

/** The options and deal of a board drawn as rows, with `*` for a mine. */
export function drawnBoard(...rows: string[]): { options: MinesOptions; deal: MinesDeal } {
  const cells = rows.join('');
  const mines = range(cells.length).filter((cell) => cells[cell] === '*');
  return {
    options: { width: rows[0].length, height: rows.length, mines: mines.length, deal: 'safe' },
    deal: { kind: 'safe', mines },
  };
}
