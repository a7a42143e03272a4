import type { Clock } from '../core/clock.ts';
import type { GameTypes } from '../core/game.ts';
import { LocalSeat } from '../core/local-seat.ts';
import { Match } from '../core/match.ts';
import type { Seat } from '../core/seat.ts';
import { type AnyRecord, type AnyRequest, definitionOf } from '../games/registry.ts';
import { summarize } from '../games/summary.ts';
import { bestBesides } from '../history/history.ts';
import { endingOf } from './ending.ts';
import { GameSession } from './game-session.ts';
import type { HistoryGuard } from './history-guard.ts';

/** A game that is over and stored already, opened again at its result. */
export class FinishedSession extends GameSession<GameTypes> {
  readonly seat: Seat<GameTypes>;

  constructor(record: AnyRecord, again: AnyRequest, guard: HistoryGuard, clock: Clock) {
    super(record, again);
    this.seat = new LocalSeat(Match.replay(definitionOf(record.game).rules, record), clock);

    const game = summarize(record);
    void guard
      .read((history) => bestBesides(history, game.summary))
      .then((bestMs) => this.end(endingOf(game, bestMs)));
  }

  async leave(): Promise<void> {}
}
