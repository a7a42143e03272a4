// The checks on arguments are here and in library/, so that Deduce's own calls pay for none.

import { checkedRandom, checkNames, isObject, mustBe, seedText } from '../../core/arguments.ts';
import type { Match } from '../../core/match.ts';
import type { Random } from '../../core/random.ts';
import { newHeader, randomId, systemClock } from '../../core/system.ts';
import * as dealer from './dealer.ts';
import { type Cell, isOnBoard } from './grid.ts';
import * as guesser from './guess/best-guess.ts';
import { offBoard } from './layout.ts';
import { type Board, boardProblem, type DealKind } from './levels.ts';
import { boardOfLevel, checkDealKind, type Level, positionOf } from './library/arguments.ts';
import { SelfDealingMatch } from './library/self-dealing-match.ts';
import type { Position } from './position.ts';
import * as solver from './solver/analyze.ts';
import type { MinesDeal, MinesTypes, MinesView } from './types.ts';

export type { Cell } from './grid.ts';
export { Mines } from './layout.ts';
export { type Board, type DealKind, MINES_LEVELS, type MinesLevel } from './levels.ts';
export { checkedRules as minesRules } from './library/checked-rules.ts';
export { type MinesReview, readReplay, review } from './library/replays.ts';
export type { Position } from './position.ts';
export type { Analysis, ProvedAnalysis } from './solver/analyze.ts';
export type { ProofStep } from './telling/hint-text.ts';
export type { MinesDeal, MinesMove, MinesOptions, MinesRecord, MinesView } from './types.ts';

/** A game that deals itself, and starts its clock, when its first cell is opened. */
export function newGame(asked: {
  level: Level;
  deal?: DealKind;
  seed?: string;
}): Match<MinesTypes> {
  checkNames(asked, ['level', 'deal', 'seed']);
  const { level, deal = 'no-guess', seed } = asked;
  checkDealKind(deal);
  const setup = {
    ...newHeader(seed === undefined ? 'fresh' : 'seeded'),
    options: { ...boardOfLevel(level), deal },
  };
  const text = seed === undefined ? randomId() : seedText(seed);
  return new SelfDealingMatch(setup, text, systemClock.now);
}

/**
 * Every covered cell's exact chance of being a mine, and the next move with its reason. Throws an
 * InputError if the position is malformed or impossible.
 */
export function analyze(position: Position | MinesView): solver.ProvedAnalysis {
  return solver.analyze(positionOf(position));
}

/** The cells to open next: every safe one, or else one guess. It is empty once only mines are left. */
export function chooseCells(position: Position | MinesView): Cell[] {
  return guesser.chooseCells(positionOf(position));
}

/**
 * Lays the mines around a first cell. Where the kind asked for cannot be made, it makes the next
 * best, and the deal says which.
 */
export function dealMines(board: Board, kind: DealKind, first: Cell, random: Random): MinesDeal {
  if (!isObject(board)) throw mustBe('A board', 'like MINES_LEVELS.easy', board);
  const problem = boardProblem(board);
  if (problem) throw new RangeError(problem);
  if (!isOnBoard(board, first)) throw offBoard(board, first);
  checkDealKind(kind);
  return dealer.dealMines(board, kind, first, checkedRandom(random));
}
