import { range } from '../../src/core/numbers.ts';
import { seededRandom } from '../../src/core/random.ts';
import { RECORD_FORMAT } from '../../src/core/record.ts';
import { dealMines } from '../../src/games/mines/dealer.ts';
import { cellCount, columnOf, rowOf } from '../../src/games/mines/grid.ts';
import type { Board } from '../../src/games/mines/levels.ts';
import { minesRules } from '../../src/games/mines/rules.ts';
import type { MinesRecord } from '../../src/games/mines/types.ts';
import { HEADER } from './records.ts';

/** Which cells are opened. Numbers that stand apart prove little, and tie the whole board together. */
export const PATTERNS = {
  lattice: (column: number, row: number) => column % 2 === 0 && row % 2 === 0,
  islands: (column: number, row: number) => column % 5 < 3 && column % 5 !== 1 && row % 3 === 0,
  scattered: (column: number, row: number) => (column + 2 * row) % 3 === 0,
  stripes: (_: number, row: number) => row % 3 === 0,
  checkers: (column: number, row: number) => (column + row) % 2 === 0,
};

/** A game that is slow to solve: it opens a pattern's safe cells, pauses three times, and hits a mine. */
export function hardGame(board: Board, pattern: keyof typeof PATTERNS, seed = 'hard'): MinesRecord {
  const options = { ...board, deal: 'safe' } as const;
  const deal = dealMines(board, options.deal, 0, seededRandom(seed));
  const mines = new Set(deal.mines);
  const state = minesRules.start(options, deal);
  const opened = range(cellCount(board))
    .filter((cell) => !mines.has(cell))
    .filter((cell) => PATTERNS[pattern](columnOf(board, cell), rowOf(board, cell)))
    .filter((cell) => minesRules.play(state, { type: 'open', cell }, 0).ok);
  const cells = minesRules.outcome(state) ? opened : [...opened, deal.mines[0]];
  const log = cells.map((cell, step) => {
    const pauses = Math.max(0, step + 4 - cells.length);
    return { type: 'open', cell, atMs: step * 100 + pauses * 5000 } as const;
  });
  const elapsedMs = log[log.length - 1].atMs;
  return {
    ...HEADER,
    format: RECORD_FORMAT,
    game: 'mines',
    version: 1,
    options,
    deal,
    log,
    elapsedMs,
  };
}
