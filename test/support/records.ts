import type { Game, GameTypes, Outcome } from '../../src/core/game.ts';
import { Match } from '../../src/core/match.ts';
import { range } from '../../src/core/numbers.ts';
import { seededRandom } from '../../src/core/random.ts';
import type { GameRecord, LoggedAction, Origin, Setup } from '../../src/core/record.ts';
import { dealMines } from '../../src/games/mines/dealer.ts';
import { cellCount } from '../../src/games/mines/grid.ts';
import {
  type Board,
  type DealKind,
  MINES_LEVELS,
  type MinesLevel,
} from '../../src/games/mines/levels.ts';
import { minesRules } from '../../src/games/mines/rules.ts';
import { type MinesTypes, TILE } from '../../src/games/mines/types.ts';
import { dealSet } from '../../src/games/set/dealer.ts';
import { type SetLevel, type SetOptions, standardOptions } from '../../src/games/set/levels.ts';
import { setRules } from '../../src/games/set/rules.ts';
import type { SetTypes } from '../../src/games/set/types.ts';
import type { SetVariant } from '../../src/games/set/variants/variants.ts';
import { goodMove, wrongSet } from './cards.ts';
import { FakeClock } from './clock.ts';

export const HEADER = {
  id: 'game',
  startedAt: '2025-01-01T12:00:00.000Z',
  origin: 'fresh',
} as const;

interface RecordRequest {
  seed?: string;
  /** By default it is made from the rest of the request, so different games differ in id. */
  id?: string;
  origin?: Origin;
  startedAt?: string;
  msPerMove?: number;
}

export interface MinesRequest extends RecordRequest {
  level?: MinesLevel | Board;
  deal?: DealKind;
  outcome?: Outcome;
}

export interface SetRequest extends RecordRequest {
  level?: SetLevel;
  variant?: SetVariant;
  wrongSets?: number;
  houseRules?: Partial<Omit<SetOptions, 'level'>>;
}

/** A finished game of Minesweeper. It opens the safe cells in reading order. */
export function minesRecord(request: MinesRequest = {}): GameRecord<MinesTypes> {
  const { seed = 'seed', level = 'easy', deal: kind = 'opening', outcome = 'won' } = request;
  const board = typeof level === 'string' ? MINES_LEVELS[level] : level;
  const deal = dealWithMovesLeft(board, kind, seed);
  const game = begin(minesRules, { options: { ...board, deal: kind }, deal }, request);

  game.play({ type: 'open', cell: 0 });
  if (outcome === 'lost') game.play({ type: 'open', cell: deal.mines[0] });
  else if (outcome === 'abandoned') game.play({ type: 'resign' });
  else {
    const mines = new Set(deal.mines);
    let { tiles } = game.view();
    for (const cell of range(cellCount(board))) {
      if (mines.has(cell) || tiles[cell] !== TILE.covered) continue;
      game.play({ type: 'open', cell });
      tiles = game.view().tiles;
    }
  }
  return game.finish(outcome);
}

/** A won game of Set. Each claim and each +3 is one move, and the wrong sets come first. */
export function setRecord(request: SetRequest = {}): GameRecord<SetTypes> {
  const { seed = 'seed', level = 'untimed', variant, wrongSets = 0, houseRules } = request;
  const options = { ...standardOptions(level, variant), ...houseRules };
  const deal = dealSet(level, seededRandom(seed), variant);
  const game = begin(setRules, { options, deal }, request);

  for (const _ of range(wrongSets)) game.play({ type: 'claim', cards: wrongSet(game.view()) });
  const state = setRules.start(options, deal);
  while (!game.match.outcome) {
    const move = goodMove(state);
    setRules.play(state, move, 0);
    game.play(move);
  }
  return game.finish('won');
}

/** The view of a match that is not paused. */
export function viewOf<G extends GameTypes>(match: Match<G>): G['view'] {
  const { view } = match.frame();
  if (view === undefined) throw new Error('The match is paused');
  return view;
}

/** A deal that its first click does not win, where the board has one, so that it can be lost. */
function dealWithMovesLeft(board: Board, kind: DealKind, seed: string) {
  const random = seededRandom(seed);
  for (let triesLeft = 20; ; triesLeft--) {
    const deal = dealMines(board, kind, 0, random);
    const state = minesRules.start({ ...board, deal: kind }, deal);
    minesRules.play(state, { type: 'open', cell: 0 }, 0);
    if (!minesRules.outcome(state) || triesLeft === 0) return deal;
  }
}

function begin<G extends GameTypes>(
  rules: Game<G>,
  dealt: Pick<Setup<G>, 'options' | 'deal'>,
  request: RecordRequest,
) {
  const { origin = HEADER.origin, startedAt = HEADER.startedAt, msPerMove = 500 } = request;
  const id = request.id ?? `${rules.id}-${seededRandom(JSON.stringify(request)).below(2 ** 48)}`;
  const clock = new FakeClock();
  const match = new Match(rules, { id, origin, startedAt, ...dealt }, clock.now);
  return {
    match,
    view: () => viewOf(match),
    play(action: LoggedAction<G>) {
      clock.advance(msPerMove);
      const result = match.act(action);
      if (!result.ok)
        throw new Error(
          `${action.type} was refused (${result.code}) in ${JSON.stringify(request)}`,
        );
    },
    finish(outcome: Outcome) {
      if (match.outcome !== outcome)
        throw new Error(`The game was ${match.outcome}, not ${outcome}`);
      return match.record();
    },
  };
}
