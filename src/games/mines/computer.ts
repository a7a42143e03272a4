import { leastBy } from '../../core/numbers.ts';
import type { Computer } from '../../core/room/rules.ts';
import type { Pace } from '../../core/room/types.ts';
import { type Cell, columnOf, rowOf } from './grid.ts';
import { analyze } from './solver/analyze.ts';
import { isOpen, type MinesOptions, type MinesTypes, type MinesView, TILE } from './types.ts';

const BBBV_PER_SECOND: Record<Pace, number> = { easy: 0.3, medium: 0.7, hard: 1.4, expert: 2.8 };

/** It opens only cells that its view proves safe, and keeps its score on a steady pace. */
export function minesComputer(options: MinesOptions, pace: Pace): Computer<MinesTypes> {
  const { start = 0 } = options;
  let view: MinesView;
  return {
    see(latest) {
      view = latest;
    },
    plan(score) {
      const safe: Cell[] = view.started ? analyze(view).safe : [start];
      const cell = leastBy(safe, (each) => Math.hypot(rowOf(view, each), columnOf(view, each)));
      const type = view.tiles[cell] === TILE.flag ? 'unflag' : 'open';
      return {
        move: { type, cell },
        atMs: Math.round(((score + 1) * 1000) / BBBV_PER_SECOND[pace]),
      };
    },
  };
}
