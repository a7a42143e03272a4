import type { Clock } from '../core/clock.ts';
import type { GameTypes } from '../core/game.ts';
import { type LateDealer, LocalSeat } from '../core/local-seat.ts';
import { Match } from '../core/match.ts';
import { seededRandom } from '../core/random.ts';
import type { GameRecord, Origin } from '../core/record.ts';
import { randomId } from '../core/system.ts';
import { minesRules } from '../games/mines/rules.ts';
import type { CellMove, MinesOptions, MinesTypes } from '../games/mines/types.ts';
import { dealSet } from '../games/set/dealer.ts';
import { setRules } from '../games/set/rules.ts';
import type { SetTypes } from '../games/set/types.ts';
import type { Engine } from './engine.ts';
import type { AnySession, GameRequest, GameSession, LocalRequest } from './game-session.ts';
import type { HistoryGuard } from './history-guard.ts';
import { LocalSession } from './local-session.ts';
import { minesOptions, originOf, requestAfter, setOptions } from './requests.ts';
import type { Settings } from './settings.ts';

interface Seating<G extends GameTypes> {
  again: GameRequest;
  seed?: string;
  dealer?: LateDealer<G>;
  /** The owner under which a saved game was claimed. Such a game begins paused. */
  claimedAs?: string;
}

const headerOf = (origin: Origin) => ({
  id: randomId(),
  startedAt: new Date().toISOString(),
  origin,
});

/** Sets up the games that are played on this device. */
export class LocalGames {
  readonly #guard: HistoryGuard;
  readonly #engine: Engine;
  readonly #clock: Clock;

  constructor(guard: HistoryGuard, engine: Engine, clock: Clock) {
    this.#guard = guard;
    this.#engine = engine;
    this.#clock = clock;
  }

  start(request: LocalRequest, settings: Settings): AnySession {
    const seed = request.seed ?? randomId();
    const header = headerOf(originOf(request));
    const again = requestAfter(request);
    const { now } = this.#clock;
    if (request.game === 'set') {
      const options = setOptions(request.level, settings);
      const deal = dealSet(request.level, seededRandom(seed));
      return this.#sit('set', new Match(setRules, { ...header, options, deal }, now), {
        again,
        seed,
      });
    }
    const options = minesOptions(request, settings);
    const match = new Match(minesRules, { ...header, options, deal: request.laid?.deal }, now);
    const dealer = this.#dealer(options, seed);
    return this.#sit('mines', match, { again, dealer, seed: request.laid ? undefined : seed });
  }

  /** A new, unranked game that begins with the first moves of another. */
  branch(record: GameRecord, step: number): AnySession {
    const log = record.log.slice(0, step);
    const soFar = { log, elapsedMs: log.at(-1)?.atMs ?? 0, input: undefined };
    return this.resume({ ...record, ...soFar, ...headerOf('retried') });
  }

  resume(record: GameRecord, claimedAs?: string): AnySession {
    const { now } = this.#clock;
    if (record.game === 'set') {
      const saved = record as GameRecord<SetTypes>;
      const again = { game: 'set', level: saved.options.level } as const;
      return this.#sit('set', Match.replay(setRules, saved, now), { again, claimedAs });
    }
    const saved = record as GameRecord<MinesTypes>;
    const again = { game: 'mines', board: saved.options, deal: saved.options.deal } as const;
    const dealer = this.#dealer(saved.options, randomId());
    return this.#sit('mines', Match.replay(minesRules, saved, now), { again, dealer, claimedAs });
  }

  #dealer(options: MinesOptions, seed: string): LateDealer<MinesTypes> {
    // Only an opening asks for the deal.
    return (move) => this.#engine.deal(options, (move as CellMove).cell, seed);
  }

  #sit<G extends GameTypes>(game: G['id'], match: Match<G>, seating: Seating<G>): GameSession<G> {
    const { again, seed, dealer, claimedAs } = seating;
    if (claimedAs) match.act({ type: 'pause' });
    return new LocalSession({
      game,
      seat: new LocalSeat(match, this.#clock, dealer),
      again,
      seed,
      owner: claimedAs ?? randomId(),
      resumed: claimedAs !== undefined,
      guard: this.#guard,
      clock: this.#clock,
    });
  }
}
