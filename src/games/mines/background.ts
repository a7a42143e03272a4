import { seededRandom } from '../../core/random.ts';
import { dealMines } from './dealer.ts';
import type { Cell } from './grid.ts';
import type { Tiled } from './position.ts';
import type { CellMove, MinesOptions, MinesRecord } from './types.ts';

/** A game starts with the dealer alone, so the rest is loaded when it is first asked for. */
export const minesBackground = {
  async deal(options: MinesOptions, { cell }: CellMove, seed: string) {
    return dealMines(options, options.deal, cell, seededRandom(seed));
  },

  async odds(position: Tiled) {
    const { solve } = await import('./solver/odds.ts');
    return solve(position).odds;
  },

  /** `shown` are the mines that earlier hints have proved. */
  async hint(position: Tiled, cursor: Cell, shown: Cell[]) {
    const { solve } = await import('./solver/odds.ts');
    const { hintForPlayer } = await import('./solver/hint.ts');
    const { hintPages } = await import('./telling/hint-pages.ts');
    const hint = hintForPlayer(solve(position), cursor, shown);
    return hint && { hint, pages: hintPages(hint, position) };
  },

  async review(record: MinesRecord) {
    const { reviewMines } = await import('./review/review.ts');
    return reviewMines(record);
  },

  async breakdown(record: MinesRecord) {
    const { breakdownOf } = await import('./progress/breakdown.ts');
    return breakdownOf(record);
  },

  async drills(record: MinesRecord) {
    const { drillsIn } = await import('./teaching/own-drills.ts');
    return drillsIn(record);
  },

  async postMortem(record: MinesRecord) {
    const { postMortemOf } = await import('./solver/post-mortem.ts');
    const { hintPages } = await import('./telling/hint-pages.ts');
    const postMortem = postMortemOf(record);
    return postMortem && { ...postMortem, pages: hintPages(postMortem.better, postMortem.before) };
  },
};
