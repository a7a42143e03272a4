import { isObject, mustBe } from '../../../core/arguments.ts';
import type { Game } from '../../../core/game.ts';
import { BAD_ACTION } from '../../../core/match.ts';
import { InputError } from '../../../core/result.ts';
import { counted } from '../../../core/words.ts';
import { isOnBoard } from '../grid.ts';
import { offBoard } from '../layout.ts';
import { minesRules } from '../rules.ts';
import { MINES_MOVES, type MinesTypes } from '../types.ts';
import { checkBoardShape, checkDealKind } from './arguments.ts';

/** The rules for other programs, whose options, deals and moves no schema has seen. */
export const checkedRules: Game<MinesTypes> = {
  ...minesRules,

  start(options, deal) {
    checkBoardShape('A board', options);
    if (options.deal !== undefined) checkDealKind(options.deal);
    const { start = 0 } = options;
    if (!isOnBoard(options, start)) throw offBoard(options, start);
    if (deal && !isObject(deal)) throw mustBe('A deal', '{kind, mines}', deal);
    if (deal?.kind !== undefined) checkDealKind(deal.kind);

    const state = minesRules.start(options, deal);
    const laid = state.dealt?.layout.minePositions().length ?? options.mines;
    if (laid === options.mines) return state;
    throw new InputError(
      `The deal has ${counted(laid, 'mine')}, not the board's ${options.mines}.`,
    );
  },

  play: (state, move, atMs) =>
    MINES_MOVES.includes(move?.type) ? minesRules.play(state, move, atMs) : BAD_ACTION,
};
