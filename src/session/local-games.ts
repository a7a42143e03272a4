import type { Clock } from '../core/clock.ts';
import type { GameTypes } from '../core/game.ts';
import type { BackgroundWork } from '../core/game-definition.ts';
import type { LateDealer } from '../core/live-match.ts';
import { LocalSeat } from '../core/local-seat.ts';
import { Match } from '../core/match.ts';
import { seededRandom } from '../core/random.ts';
import { type GameRecord, type Origin, RECORD_FORMAT } from '../core/record.ts';
import { InputError } from '../core/result.ts';
import { newHeader, randomId } from '../core/system.ts';
import {
  type AnyRecord,
  type AnyRequest,
  dailyRequest,
  definitionOf,
  type GameId,
} from '../games/registry.ts';
import { dayOf } from '../protocol/days.ts';
import { FinishedSession } from './finished-session.ts';
import type { GameSession } from './game-session.ts';
import type { HistoryGuard } from './history-guard.ts';
import { LocalSession, type SessionStart } from './local-session.ts';
import { dailySeed, dayOfSeed } from './seeds.ts';
import type { Settings } from './settings.ts';

export interface LocalParts {
  guard: HistoryGuard;
  clock: Clock;
  background(game: GameId): Promise<BackgroundWork<GameTypes>>;
}

function originOf({ debug, laid, seed }: AnyRequest): Origin {
  if (debug) return 'debugged';
  return laid?.origin ?? (seed === undefined ? 'fresh' : 'seeded');
}

export const NOTHING_TO_TRY = 'The game is over here. Step back to try from an earlier move.';

/** The request for another game like this one. */
function requestLike(
  { game, options, origin }: GameRecord & { game: GameId },
  day?: string,
): AnyRequest {
  if (day) return dailyRequest(game);
  const { levelOf, dealKindOf } = definitionOf(game);
  return {
    game,
    level: levelOf(options),
    deal: dealKindOf?.(options),
    refereed: origin === 'refereed',
  };
}

/** Sets up the games that are played on this device. */
export class LocalGames {
  readonly #parts: LocalParts;

  constructor(parts: LocalParts) {
    this.#parts = parts;
  }

  start(request: AnyRequest, settings: Settings, { isLaterTry = false } = {}): GameSession {
    const definition = definitionOf(request.game);
    const givenSeed = request.daily ? dailySeed(dayOf(Date.now())) : request.seed;
    const seed = givenSeed ?? randomId();
    const options = request.daily
      ? definition.dailyOptions
      : definition.optionsFor(request, settings);
    const deal = request.laid?.deal ?? definition.deal?.(options, seededRandom(seed));
    const origin = isLaterTry ? 'retried' : originOf({ ...request, seed: givenSeed });
    const setup = { ...newHeader(origin), options, deal };
    const nextSeed = request.keepsSeeding && givenSeed !== undefined ? `${seed}+` : undefined;
    return this.#open(new Match(definition.rules, setup, this.#parts.clock.now), {
      again: { ...request, seed: nextSeed, laid: undefined, start: undefined },
      seed: request.laid ? undefined : seed,
    });
  }

  /** A new, unranked game that begins with the first moves of another. */
  branch(record: AnyRecord, step: number, settings: Settings): GameSession {
    const { rules, requestRetry } = definitionOf(record.game);
    // A room's game goes on as a solo one.
    const log = record.log.slice(0, step).map(({ by: _, ...action }) => action);
    const solo = { format: RECORD_FORMAT, room: undefined, input: undefined } as const;
    const soFar = { ...record, ...solo, log, elapsedMs: log.at(-1)?.atMs ?? 0 };
    const { outcome, started } = Match.replay(rules, soFar);
    if (outcome) throw new InputError(NOTHING_TO_TRY);
    // The deal was made for its first move, so that must come first again.
    const retry = started ? undefined : requestRetry?.(record);
    if (retry) return this.start(retry as AnyRequest, settings);
    return this.resume({ ...soFar, ...newHeader('retried') });
  }

  /** A saved game begins paused. */
  resume(
    record: GameRecord & { game: GameId },
    saved: Omit<SessionStart, 'again'> = {},
  ): GameSession {
    const match = Match.replay(definitionOf(record.game).rules, record, this.#parts.clock.now);
    if (saved.claimedAs) match.act({ type: 'pause' });
    return this.#open(match, { ...saved, again: requestLike(record, dayOfSeed(saved.seed)) });
  }

  /** A record does not say that it was a daily, so the caller does. */
  reopen(record: AnyRecord, seed: string | undefined, wasDaily: boolean): GameSession {
    const day = dayOfSeed(seed) ?? (wasDaily ? dayOf(Date.parse(record.startedAt)) : undefined);
    const { guard, clock } = this.#parts;
    const again = requestLike(record, day);
    const session = new FinishedSession(record, again, guard, clock);
    const refereed = again.refereed === true && seed === undefined && record.origin !== 'seeded';
    return Object.assign(session, { seed, day, refereed }) as GameSession;
  }

  #open(match: Match<GameTypes>, start: SessionStart): GameSession {
    const { guard, clock, background } = this.#parts;
    const dealer: LateDealer<GameTypes> = async (move) => {
      const work = await background(start.again.game);
      return work.deal?.(match.record().options, move, start.seed ?? randomId());
    };
    const seat = new LocalSeat(match, clock, dealer);
    return new LocalSession(seat, start, guard, clock) as GameSession;
  }
}
