import type { RankingRules } from '../../core/game-definition.ts';
import { dealMines } from './dealer.ts';
import { forbids, foresee } from './foresee.ts';
import { type Cell, cellCount, columnOf, neighboursOf, rowOf, type Size } from './grid.ts';
import { Mines } from './layout.ts';
import {
  BBBV_FLOORS,
  type Board,
  type DealKind,
  levelOf,
  MINES_LEVELS,
  type MinesLevel,
} from './levels.ts';
import { bbbvOfDeal } from './measures.ts';
import { minesAction, minesView } from './schema.ts';
import { needsNoGuess } from './solver/walk.ts';
import { MINES_MOVES, type MinesDeal, type MinesTypes } from './types.ts';

const FASTEST_BBBV_PER_SECOND = 15;

export const minesRanking: RankingRules<MinesTypes> = {
  moves: MINES_MOVES,
  actionSchema: minesAction,
  viewSchema: minesView,

  standardOptions: (level, deal) => ({
    ...MINES_LEVELS[level as MinesLevel],
    deal: deal as DealKind,
  }),

  deal(options, random, move) {
    const first = move?.type === 'open' ? move.cell : (options.start ?? 0);
    for (;;) {
      const deal = dealMines(options, options.deal, first, random);
      if (bbbvOfDeal(options, deal) >= BBBV_FLOORS[levelOf(options)]) return deal;
    }
  },

  forbids,
  foresee,

  objection({ options, deal, log }, { bbbv }) {
    const first = log.find((action) => action.type === 'open');
    if (!deal || first?.type !== 'open') return 'no cell was opened';
    if (options.autoFlags) return 'it was assisted by automatic flags';
    if (options.start !== undefined) return 'the board was laid before the first click';
    if (deal.kind !== options.deal || !keepsItsPromise(options, deal, first.cell)) {
      return `the board is not the ${options.deal} deal that it claims to be`;
    }
    const floor = BBBV_FLOORS[levelOf(options)];
    return bbbv < floor ? `the board is trivial: its 3BV of ${bbbv} is under ${floor}` : undefined;
  },

  isSuperhuman(options, { bbbv }, timeMs) {
    // On a small board a lucky few clicks can reach any pace.
    const isLarge = cellCount(options) >= cellCount(MINES_LEVELS.intermediate);
    return isLarge && bbbv * 1000 > FASTEST_BBBV_PER_SECOND * timeMs;
  },

  fingerprint(options, { mines }) {
    const images = symmetriesOf(options).map((move) => Uint16Array.from(mines, move).sort().join());
    return `${levelOf(options)} ${images.sort()[0]}`;
  },
};

function keepsItsPromise(board: Board, { kind, mines }: MinesDeal, first: Cell): boolean {
  const layout = Mines.at(board, mines);
  const keptClear = kind === 'safe' ? [first] : [first, ...neighboursOf(board)[first]];
  if (keptClear.some((cell) => layout.get(cell))) return false;
  return kind !== 'no-guess' || needsNoGuess(board, layout, first);
}

/** Every way to flip or turn a board onto itself. */
function symmetriesOf(size: Size): ((cell: Cell) => Cell)[] {
  const { width, height } = size;
  const mirror = (cell: Cell) => rowOf(size, cell) * width + width - 1 - columnOf(size, cell);
  const halfTurn = (cell: Cell) => width * height - 1 - cell;
  const transpose = (cell: Cell) => columnOf(size, cell) * width + rowOf(size, cell);
  const flips = [(cell: Cell) => cell, mirror, halfTurn, (cell: Cell) => halfTurn(mirror(cell))];
  if (width !== height) return flips;
  return [...flips, ...flips.map((flip) => (cell: Cell) => transpose(flip(cell)))];
}
