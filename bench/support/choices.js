// This reaches past the package's exports into TypeScript, so it is bundled before it is loaded.

import { autoplay } from '../../src/games/mines/autoplay.ts';
import { nextCells } from '../../src/games/mines/guess/best-guess.ts';
import { MINES_LEVELS } from '../../src/games/mines/levels.ts';

const BOARDS = [MINES_LEVELS.expert, MINES_LEVELS.medium, MINES_LEVELS.hard];

/** The longest that any one choice takes. */
export function timeChoices(games) {
  let slowestMs = 0;
  function timed(view) {
    const startedAt = performance.now();
    const cells = nextCells(view);
    slowestMs = Math.max(slowestMs, performance.now() - startedAt);
    return cells;
  }
  for (let number = 0; number < games; number++) {
    autoplay(
      { board: BOARDS[number % BOARDS.length], deal: 'opening', seed: 'bench' },
      number,
      timed,
    );
  }
  return slowestMs;
}
