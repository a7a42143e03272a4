import { leastBy } from '../../core/numbers.ts';
import type { Computer } from '../../core/room/rules.ts';
import type { Pace } from '../../core/room/types.ts';
import { type Cell, columnOf, rowOf } from './grid.ts';
import { solve } from './solver/odds.ts';
import { type MinesOptions, type MinesTypes, type MinesView, TILE } from './types.ts';

const BBBV_PER_SECOND: Record<Pace, number> = { easy: 0.3, medium: 0.7, hard: 1.4, expert: 2.8 };

/** It opens only cells that its view proves safe, and keeps its score on a steady pace. */
export function minesComputer(options: MinesOptions, pace: Pace): Computer<MinesTypes> {
  const { start = 0 } = options;
  const fromStart = (cell: Cell) =>
    (rowOf(options, cell) - rowOf(options, start)) ** 2 +
    (columnOf(options, cell) - columnOf(options, start)) ** 2;
  let view: MinesView;

  return {
    see(latest) {
      view = latest;
    },

    plan(score) {
      const safe = view.started ? solve(view).odds.safe : [start];
      if (safe.length === 0) return undefined;
      const cell = leastBy(safe, fromStart);
      // On a shared board, someone may have flagged it by mistake.
      const type = view.tiles[cell] === TILE.flag ? 'unflag' : 'open';
      const atMs = Math.round(((score + 1) * 1000) / BBBV_PER_SECOND[pace]);
      return { move: { type, cell }, atMs };
    },
  };
}
