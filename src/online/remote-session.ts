import type { GameTypes } from '../core/game.ts';
import type { RankingRules } from '../core/game-definition.ts';
import { InputError, messageOf } from '../core/result.ts';
import { parse } from '../core/schema.ts';
import { parseRecord } from '../games/parse-record.ts';
import { definitionOf } from '../games/registry.ts';
import { summarize, wasPlayed } from '../games/summary.ts';
import { bestBesides } from '../history/history.ts';
import { rankedCategory } from '../protocol/rankings.ts';
import type { GameState } from '../protocol/wire.ts';
import { endingOf } from '../session/ending.ts';
import { GameSession } from '../session/game-session.ts';
import { REFEREED_PREFIX } from '../session/online.ts';
import type { Player } from '../session/player.ts';
import { badAnswer, type Connection, call, LeaderboardError } from './api.ts';
import { RemoteSeat } from './remote-seat.ts';

const LAGGING = 'The referee is not answering. Stay, and your moves will be sent again.';

/** A session at a refereed game. The server keeps the game, and this device only a note of it. */
export class RemoteSession extends GameSession<GameTypes> {
  readonly seat: RemoteSeat<GameTypes>;
  readonly #player: Player;

  constructor(
    player: Player,
    connection: Connection,
    rules: RankingRules<GameTypes>,
    first: GameState,
  ) {
    const checked = (state: GameState) => {
      if (!isSound(state, rules, first)) throw badAnswer(connection);
      return state;
    };
    const { id, game, level, deal, day } = checked(first);
    const options = day ? definitionOf(game).dailyOptions : rules.standardOptions(level, deal);
    const origin = first.isLaterTry ? 'retried' : 'refereed';
    super({ id, options, origin }, { game, level, deal, refereed: true, daily: day !== undefined });
    this.refereed = true;
    this.day = day;
    this.#player = player;

    this.seat = new RemoteSeat(first, rules, player.clock, {
      send: async (body) => checked(await call(connection, 'takeTurn', { params: { id }, body })),
      waitFor: (answer) => player.notices.during(LAGGING, answer),
      lost: (error) => this.#interrupt(error),
    });
    this.seat.subscribe(({ outcome }) => outcome && this.write(() => this.#finish()));
    this.write(() => (first.frame.outcome ? this.#finish() : this.#note()));
  }

  async leave(): Promise<void> {
    this.seat.leave();
    await this.write(() => this.seat.frame.outcome ?? this.#note());
  }

  #note(): Promise<unknown> {
    const { id, game, level, day } = this.seat.state;
    const { elapsedMs } = this.seat;
    const savedAt = new Date().toISOString();
    const save = { id, game, level, elapsedMs, savedAt, refereed: true, day };
    return this.#player.guard.write((history) =>
      history.setPreferences({ [REFEREED_PREFIX + id]: save }),
    );
  }

  #interrupt(error: unknown): void {
    const known = error instanceof LeaderboardError ? error : undefined;
    const advice = known?.isTemporary
      ? ' Your game waits under Continue, at the last move that arrived.'
      : '';
    if (known?.code !== 'stale-turn') this.whyInterrupted = messageOf(error) + advice;
    this.end(undefined);
  }

  async #finish(): Promise<void> {
    const game = summarize(parseRecord(this.seat.state.record));
    const { guard } = this.#player;
    const bestMs = await guard.read((history) => bestBesides(history, game.summary));
    await guard.store(async (history) => {
      if (wasPlayed(game.record)) await history.add([game]);
      await history.setPreferences({ [REFEREED_PREFIX + this.id]: null });
    });
    this.end(endingOf(game, bestMs));
  }
}

/** Whether the faces can draw a state, and it is of the same game as the first one. */
function isSound(state: GameState, rules: RankingRules<GameTypes>, first: GameState): boolean {
  const { id, game, level, deal, frame, record } = state;
  try {
    parse(rules.viewSchema, frame.view);
    rankedCategory(game, level, deal);
    if (frame.outcome) summarize(parseRecord(record));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
  return id === first.id && game === first.game;
}
