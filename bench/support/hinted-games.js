import { autoplay } from '../../src/games/mines/autoplay/play.ts';
import { MINES_LEVELS } from '../../src/games/mines/levels.ts';
import { hintFor } from '../../src/games/mines/solver/hint.ts';
import { solve } from '../../src/games/mines/solver/odds.ts';
import { hardestOf } from '../../src/games/mines/techniques.ts';
import { hintPages } from '../../src/games/mines/telling/hint-pages.ts';

/**
 * Takes a hint at every turn of some games. Nothing is flagged or remembered, so each proof is as
 * long as it can be. `opens` is 'hinted' for just the hint's cell, or 'all' for every safe cell,
 * which comes to the hard places in far fewer turns.
 */
export function hintsIn({ level, deal, games, opens }) {
  const hints = [];
  for (let game = 0; game < games; game++) {
    let cursor;
    autoplay({ board: MINES_LEVELS[level], deal, seed: 'hints' }, game, (view) => {
      const startedAt = performance.now();
      const solution = solve(view);
      const solvedAt = performance.now();
      const hint = hintFor(solution, cursor);
      const pages = hintPages(hint, view).length;
      hints.push({
        timeMs: performance.now() - startedAt,
        oddsMs: solvedAt - startedAt,
        pages,
        technique: hardestOf(hint.steps),
        isUntold: hint.steps.some(({ form }) => form === 'untold'),
      });
      cursor = hint.cell;
      return opens === 'all' && hint.kind === 'safe' ? solution.odds.safe : [hint.cell];
    });
  }
  return hints;
}
