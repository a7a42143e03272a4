import { seededRandom } from '../core/random.ts';
import type { GameRecord } from '../core/record.ts';
import { dealMines } from '../games/mines/dealer.ts';
import type { Cell } from '../games/mines/grid.ts';
import type { Tiled } from '../games/mines/position.ts';
import type { MinesOptions, MinesTypes } from '../games/mines/types.ts';
import type { Palette } from '../games/set/palettes.ts';

/**
 * The heavy thinking. It takes and gives plain data, so that a browser can run it in a worker. A
 * game starts with the dealer alone, so the rest is loaded when it is first asked for.
 */
export const engine = {
  async deal(options: MinesOptions, first: Cell, seed: string) {
    return dealMines(options, options.deal, first, seededRandom(seed));
  },

  async odds(position: Tiled) {
    const { solve } = await import('../games/mines/solver/odds.ts');
    return solve(position).odds;
  },

  async hint(position: Tiled, cursor: Cell) {
    const { solve } = await import('../games/mines/solver/odds.ts');
    const { hintFor } = await import('../games/mines/solver/hint.ts');
    return hintFor(solve(position), cursor);
  },

  async review(record: GameRecord, palette: Palette) {
    const { reviewOf } = await import('./review.ts');
    return reviewOf(record, palette);
  },

  async postMortem(record: GameRecord<MinesTypes>) {
    const { postMortemOf } = await import('../games/mines/solver/post-mortem.ts');
    return postMortemOf(record);
  },
};

export type Engine = typeof engine;
