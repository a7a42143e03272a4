import { range } from '../../src/core/numbers.ts';
import { seededRandom } from '../../src/core/random.ts';
import { dealMines } from '../../src/games/mines/dealer.ts';
import { type Cell, cellCount } from '../../src/games/mines/grid.ts';
import { type DealKind, MINES_LEVELS, type MinesLevel } from '../../src/games/mines/levels.ts';
import { dealSet } from '../../src/games/set/dealer.ts';
import type { SetLevel } from '../../src/games/set/levels.ts';
import { standardOptions } from '../../src/games/set/levels.ts';
import { setRules } from '../../src/games/set/rules.ts';
import type { SetVariant } from '../../src/games/set/variants/variants.ts';
import { goodMove } from './cards.ts';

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
export function seededSet(level: SetLevel, variant?: SetVariant) {
  const deal = dealSet(level, seededRandom(SEED), variant);
  const state = setRules.start(standardOptions(level, variant), deal);
  const turns = [];
  while (!setRules.outcome(state)) {
    turns.push({ table: [...state.table], chain: state.chain ?? [], cards: state.toFind.at(0) });
    setRules.play(state, goodMove(state), 0);
  }
  const named = variant ? ['--variant', variant] : [];
  return { args: ['set', ...named, '--level', level, '--seed', SEED], turns };
}
