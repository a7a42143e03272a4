import { leastBy } from '../../src/core/numbers.ts';
import { seededRandom } from '../../src/core/random.ts';
import { RECORD_FORMAT } from '../../src/core/record.ts';
import { dealMines } from '../../src/games/mines/dealer.ts';
import { type Cell, centreOf, distance } from '../../src/games/mines/grid.ts';
import type { Board } from '../../src/games/mines/levels.ts';
import { minesRules } from '../../src/games/mines/rules.ts';
import { knowledgeOf, solve } from '../../src/games/mines/solver/odds.ts';
import { cellsShowing } from '../../src/games/mines/teaching/tiles.ts';
import { type MinesRecord, TILE } from '../../src/games/mines/types.ts';
import { HEADER } from './records.ts';

interface Habits {
  flags?: boolean;
  /** One move in so many is a blunder, and one in so many a guess. 0 is never. */
  blunders?: number;
  guesses?: number;
}

/** A game by a player who works outward, is slow on patterns, and slips now and then. */
export function carelessGame(board: Board, seed: string, habits: Habits): MinesRecord {
  const random = seededRandom(seed);
  const options = { ...board, deal: 'opening' } as const;
  let cursor = centreOf(board);
  const deal = dealMines(board, options.deal, cursor, random);
  const state = minesRules.start(options, deal);
  const log: MinesRecord['log'][number][] = [];
  let atMs = -300;

  const slips = (oneIn = 0) => oneIn > 0 && random.below(oneIn) === 0;
  const nearest = (cells: Cell[]) => leastBy(cells, (cell) => distance(board, cursor, cell));
  function play(type: 'open' | 'flag', cell: Cell, thinkMs = 300) {
    atMs += thinkMs;
    log.push({ type, cell, atMs });
    minesRules.play(state, { type, cell }, atMs);
    cursor = cell;
  }

  play('open', cursor);
  while (!minesRules.outcome(state)) {
    const view = minesRules.view(state, false);
    const { safe, mines } = solve(view).odds;
    const easy = knowledgeOf(view);
    easy.deduceSingles();
    const covered = cellsShowing(view, (tile) => tile === TILE.covered);
    const unflagged = covered.filter((cell) => mines.includes(cell));
    const lucky = covered.filter((cell) => !safe.includes(cell) && !deal.mines.includes(cell));
    if (unflagged.length > 0 && slips(habits.blunders)) play('open', nearest(unflagged));
    else if (unflagged.length > 0 && habits.flags) play('flag', nearest(unflagged));
    else if (lucky.length > 0 && (safe.length === 0 || slips(habits.guesses)))
      play('open', nearest(lucky));
    else if (easy.newlySafe.length > 0) play('open', nearest(easy.newlySafe));
    else play('open', nearest(safe), 4000 + random.below(4000));
  }
  const game = { game: 'mines', version: 1, options, deal, log, elapsedMs: atMs } as const;
  return { ...HEADER, format: RECORD_FORMAT, ...game };
}
