import { InputError } from '../../core/result.ts';
import type { RoomRules } from '../../core/room/rules.ts';
import { readAction } from '../../core/schema.ts';
import { minesComputer } from './computer.ts';
import { dealMines } from './dealer.ts';
import { cellCount, centreOf } from './grid.ts';
import { Mines } from './layout.ts';
import { BBBV_FLOORS, type Board, isMinesLevel, levelOf } from './levels.ts';
import {
  bbbvOf,
  bbbvOfDeal,
  efficiencyFigure,
  solvedBbbvOf,
  speedFigure,
  structureOf,
} from './measures.ts';
import { boardOf } from './requests.ts';
import { minesRules } from './rules.ts';
import { minesAction } from './schema.ts';
import { isHelp, type MinesTypes } from './types.ts';

/** A custom board must be quick to deal with no guess, and small enough to send after each move. */
const CUSTOM = { fewestCells: 25, mostCells: 2500, cellsPerMine: 4 };

/** On a smaller board, an opening in the middle would leave nothing to solve. */
const FEWEST_CELLS_FOR_CENTRE = 36;

const DEALS_TRIED = 100;

export const minesRoomRules: RoomRules<MinesTypes> = {
  game: minesRules,
  isCooperative: true,

  options({ level, variant }) {
    if (variant !== undefined) throw new InputError('Minesweeper has no variants.');
    const board = boardOf(level);
    if (!isMinesLevel(levelOf(board))) checkCustom(board);
    const start = cellCount(board) < FEWEST_CELLS_FOR_CENTRE ? 0 : centreOf(board);
    return { ...board, deal: 'no-guess', start };
  },

  deal(options, random) {
    const floor = BBBV_FLOORS[levelOf(options)] ?? 2;
    for (let tries = 1; ; tries++) {
      const deal = dealMines(options, 'no-guess', options.start ?? 0, random);
      if (deal.kind !== 'no-guess') {
        throw new InputError('This board cannot be dealt with no guess. Try fewer mines.');
      }
      if (bbbvOfDeal(options, deal) >= floor || tries === DEALS_TRIED) return deal;
    }
  },

  readAction: (action) => readAction(minesAction, action),

  forbids: (_state, move) => (isHelp(move) ? 'no-help' : undefined),

  copy: (state) => ({ ...state, tiles: state.tiles.slice() }),

  view: (state, isOver) => ({ ...minesRules.view(state, isOver), start: state.options.start }),

  scoring(options, { mines }) {
    const structure = structureOf(Mines.at(options, mines));
    return {
      goal: bbbvOf(structure),
      penaltyMs: 0,
      scoreOf: ({ tiles }) => solvedBbbvOf(structure, tiles),
    };
  },

  effect: ({ exploded }, move) => ({
    isMistake: exploded,
    mark: 'cell' in move ? { place: move.cell, isFlagged: move.type === 'flag' } : undefined,
  }),

  figures: ({ score, moves, timeMs }) => [
    speedFigure(score, timeMs),
    efficiencyFigure(score, moves),
  ],

  computer: minesComputer,
};

function checkCustom(board: Board): void {
  const { fewestCells, mostCells, cellsPerMine } = CUSTOM;
  const cells = cellCount(board);
  if (cells < fewestCells || cells > mostCells) {
    throw new InputError(`A custom board in a room has ${fewestCells} to ${mostCells} cells.`);
  }
  const most = Math.floor(cells / cellsPerMine);
  if (board.mines > most) {
    throw new InputError(
      `In a room this board holds at most ${most} mines, so that it needs no guess.`,
    );
  }
}
