// This reaches past the package's exports into TypeScript, so it is bundled before it is loaded.

import { autoplay } from '../../src/games/mines/autoplay/play.ts';
import { autoPlayer } from '../../src/games/mines/autoplay/player.ts';
import { MINES_LEVELS } from '../../src/games/mines/levels.ts';

const LARGE = { width: 50, height: 50, mines: 500 };
const BOARDS = [MINES_LEVELS.expert, MINES_LEVELS.medium, MINES_LEVELS.hard, LARGE];

/** The longest that any one choice takes. */
export function timeChoices(games) {
  let slowestMs = 0;
  for (let number = 0; number < games; number++) {
    const board = BOARDS[number % BOARDS.length];
    const choose = autoPlayer(board);
    autoplay({ board, deal: 'opening', seed: 'bench' }, number, (view) => {
      const startedAt = performance.now();
      const cells = choose(view);
      slowestMs = Math.max(slowestMs, performance.now() - startedAt);
      return cells;
    });
  }
  return slowestMs;
}
