import { Match } from '../../../core/match.ts';
import { hashOf, seededRandom } from '../../../core/random.ts';
import { dealMines } from '../dealer.ts';
import type { Cell } from '../grid.ts';
import type { Board, DealKind } from '../levels.ts';
import { minesRules } from '../rules.ts';
import type { MinesRecord, MinesView } from '../types.ts';
import { autoPlayer } from './player.ts';
import { UndyingGame } from './undying-game.ts';

/** Games that any number of threads can share out, since each one's deal depends on its number alone. */
export interface AutoplayRun {
  board: Board;
  deal: DealKind;
  seed: string;
}

/** A pace at which the replay can be followed. */
const MS_A_MOVE = 150;

/** Where an opening is promised, this far in from the corner makes the most of it. */
const OPENING_INSET = 3;

function firstCellOf({ width, height }: Board, deal: DealKind): Cell {
  if (deal === 'safe') return 0;
  const inset = (side: number) => Math.min(OPENING_INSET, Math.floor((side - 1) / 3));
  return inset(height) * width + inset(width);
}

export interface PlayedGame {
  won: boolean;
  record: Omit<MinesRecord, 'startedAt'>;
}

function dealOf({ board, deal: kind, seed }: AutoplayRun, number: number) {
  const gameSeed = `${seed} ${number}`;
  const first = firstCellOf(board, kind);
  return { gameSeed, first, deal: dealMines(board, kind, first, seededRandom(gameSeed)) };
}

/** The same board as `beginGame` gives, for an estimate. */
export function beginUndying(run: AutoplayRun, number: number): UndyingGame {
  const { gameSeed, first, deal } = dealOf(run, number);
  return UndyingGame.begin(run.board, deal, first, gameSeed);
}

/** What a player may do with a game. */
export interface Playable {
  /** Undefined once the game is over, when a view would show the mines. */
  view(): MinesView | undefined;
  /** Says whether any cell was opened. One of them may have been opened by a zero before it. */
  open(cells: Cell[]): boolean;
}

/** One game of a run, with its first cell opened, so that every player meets the same board. */
export function beginGame(run: AutoplayRun, number: number): Playable & { result(): PlayedGame } {
  const { gameSeed, first, deal } = dealOf(run, number);
  const options = { ...run.board, deal: run.deal };
  const id = hashOf(JSON.stringify([options, gameSeed]));
  const match = new Match(minesRules, { id, startedAt: '', origin: 'seeded', options, deal });

  let moves = 0;
  function open(cells: Cell[]): boolean {
    const before = moves;
    for (const cell of cells)
      if (match.step({ type: 'open', cell, atMs: moves * MS_A_MOVE }).ok) moves++;
    return moves > before;
  }
  open([first]);

  return {
    open,
    view: () => (match.outcome ? undefined : match.frame().view),
    result: () => ({ won: match.outcome === 'won', record: match.record() }),
  };
}

/** Plays one game of a run by the rules. The player is handed the view, and nothing else. */
export function autoplay(
  run: AutoplayRun,
  number: number,
  choose: (view: MinesView) => Cell[] = autoPlayer(run.board),
): PlayedGame {
  const game = beginGame(run, number);
  for (let view = game.view(); view; view = game.view()) game.open(choose(view));
  return game.result();
}
