import type { Clock } from '../core/clock.ts';
import type { GameTypes } from '../core/game.ts';
import type { BackgroundWork } from '../core/game-definition.ts';
import type { LateDealer } from '../core/live-match.ts';
import { LocalSeat } from '../core/local-seat.ts';
import { Match } from '../core/match.ts';
import { seededRandom } from '../core/random.ts';
import type { GameRecord, Origin } from '../core/record.ts';
import { randomId } from '../core/system.ts';
import type { AnyRecord, AnyRequest, GameId } from '../games/registry.ts';
import { definitionOf } from '../games/registry.ts';
import type { GameSession } from './game-session.ts';
import type { HistoryGuard } from './history-guard.ts';
import type { SessionStart } from './local-session.ts';
import { LocalSession } from './local-session.ts';
import type { Settings } from './settings.ts';

export interface LocalParts {
  guard: HistoryGuard;
  clock: Clock;
  background(game: GameId): Promise<BackgroundWork<GameTypes>>;
}

const headerOf = (origin: Origin) => ({
  id: randomId(),
  startedAt: new Date().toISOString(),
  origin,
});

function originOf({ debug, laid, seed }: AnyRequest): Origin {
  if (debug) return 'debugged';
  return laid?.origin ?? (seed === undefined ? 'fresh' : 'seeded');
}

/** Sets up the games that are played on this device. */
export class LocalGames {
  readonly #parts: LocalParts;

  constructor(parts: LocalParts) {
    this.#parts = parts;
  }

  start(request: AnyRequest, settings: Settings): GameSession {
    const definition = definitionOf(request.game);
    const seed = request.seed ?? randomId();
    const options = definition.optionsFor(request, settings);
    const deal = request.laid?.deal ?? definition.deal?.(options, seededRandom(seed));
    const setup = { ...headerOf(originOf(request)), options, deal };
    // The same level on a new deal, which a seed still decides.
    const nextSeed = request.seed === undefined ? undefined : `${seed}+`;
    return this.#open(new Match(definition.rules, setup, this.#parts.clock.now), {
      again: { ...request, seed: nextSeed, laid: undefined },
      seed: request.laid ? undefined : seed,
    });
  }

  /** A new, unranked game that begins with the first moves of another. */
  branch(record: AnyRecord, step: number): GameSession {
    const log = record.log.slice(0, step);
    const soFar = { log, elapsedMs: log.at(-1)?.atMs ?? 0, input: undefined };
    return this.resume({ ...record, ...soFar, ...headerOf('retried') });
  }

  /** A saved game begins paused. `claimedAs` is the owner under which it was claimed. */
  resume(record: GameRecord & { game: GameId }, claimedAs?: string): GameSession {
    const { game, options } = record;
    const { rules, levelOf, dealKindOf } = definitionOf(game);
    const match = Match.replay(rules, record, this.#parts.clock.now);
    if (claimedAs) match.act({ type: 'pause' });
    const again = { game, level: levelOf(options), deal: dealKindOf?.(options) };
    return this.#open(match, { again, claimedAs });
  }

  #open(match: Match<GameTypes>, start: SessionStart): GameSession {
    const { guard, clock, background } = this.#parts;
    const dealer: LateDealer<GameTypes> = async (move) => {
      const work = await background(start.again.game);
      return work.deal?.(match.record().options, move, start.seed ?? randomId());
    };
    return new LocalSession(
      new LocalSeat(match, clock, dealer),
      start,
      guard,
      clock,
    ) as GameSession;
  }
}
