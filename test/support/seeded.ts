import { Match } from '../../src/core/match.ts';
import { range } from '../../src/core/numbers.ts';
import { seededRandom } from '../../src/core/random.ts';
import { dealMines } from '../../src/games/mines/dealer.ts';
import { type Cell, cellCount } from '../../src/games/mines/grid.ts';
import { type DealKind, MINES_LEVELS, type MinesLevel } from '../../src/games/mines/levels.ts';
import { dealSet } from '../../src/games/set/dealer.ts';
import type { SetLevel } from '../../src/games/set/levels.ts';
import { standardOptions } from '../../src/games/set/levels.ts';
import { setRules } from '../../src/games/set/rules.ts';
import { unfoundSets } from './cards.ts';
import { FakeClock } from './clock.ts';
import { HEADER, viewOf } from './records.ts';

const SEED = 'seed';

/** The arguments that start a known game of Minesweeper, and its cells once `first` is opened. */
export function seededMines(level: MinesLevel, deal: DealKind, first: Cell) {
  const board = MINES_LEVELS[level];
  const { mines } = dealMines(board, deal, first, seededRandom(SEED));
  return {
    args: ['mines', '--level', level, '--deal', deal, '--seed', SEED],
    board,
    mines,
    safe: range(cellCount(board)).filter((cell) => !mines.includes(cell)),
  };
}

/** The arguments that start a known game of Set, and the turns that win it. No cards means +3. */
export function seededSet(level: SetLevel) {
  const deal = dealSet(level, seededRandom(SEED));
  const setup = { ...HEADER, options: standardOptions(level), deal };
  const match = new Match(setRules, setup, new FakeClock().now);
  const turns = [];
  while (!match.outcome) {
    const view = viewOf(match);
    const cards = unfoundSets(view).at(0);
    turns.push({ table: [...view.table], cards });
    match.act(cards ? { type: 'claim', cards } : { type: 'more' });
  }
  return { args: ['set', '--level', level, '--seed', SEED], turns };
}
