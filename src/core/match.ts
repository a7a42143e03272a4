import { isObject, mustBe } from './arguments.ts';
import { Stopwatch } from './clock.ts';
import type { Game, GameTypes, Ms, Outcome } from './game.ts';
import {
  type GameRecord,
  type LoggedAction,
  RECORD_FORMAT,
  type Setup,
  type SoloRecord,
  type TimedAction,
} from './record.ts';
import { InputError, OK, refuse } from './result.ts';
import type { Action, ActionResult, Frame } from './seat.ts';

const stoppedClock = (): number => 0;

/**
 * The refusal of what is no action at all. Its code is in no type: a program whose types are right
 * never meets it, and the released list of codes may not grow.
 */
export const BAD_ACTION = refuse('bad-action' as never);

const RULES = ['start', 'play', 'view', 'started', 'outcome'] as const;

/** One game being played or replayed. It owns the clock, the pause, the log and the state. */
export class Match<G extends GameTypes> {
  readonly #game: Game<G>;
  readonly #log: TimedAction<G>[] = [];
  #setup: Setup<G>;
  #state: G['state'];
  #stopwatch: Stopwatch;
  #paused = false;
  #ending: { outcome: Outcome; atMs: Ms } | undefined;

  constructor(game: Game<G>, setup: Setup<G>, now = stoppedClock) {
    if (RULES.some((name) => typeof game?.[name] !== 'function')) {
      throw mustBe('The rules', `an object with the functions ${RULES.join(', ')}`, game);
    }
    if (!isObject(setup))
      throw mustBe('The setup', '{id, startedAt, origin, options, deal}', setup);
    if (typeof now !== 'function') throw mustBe('The clock', 'a function such as Date.now', now);
    this.#game = game;
    this.#setup = setup;
    this.#state = game.start(setup.options, setup.deal);
    this.#stopwatch = new Stopwatch(now);
    this.#syncClock();
  }

  /** Plays a record through the rules. Throws an InputError that names the first illegal move. */
  static replay<G extends GameTypes>(
    game: Game<G>,
    record: GameRecord<G>,
    now = stoppedClock,
  ): Match<G> {
    if (!Array.isArray(record?.log)) throw mustBe("A record's log", 'an array', record?.log);
    const match = new Match(game, record, now);
    record.log.forEach((action, index) => {
      const result = match.step(action);
      if (!result.ok) throw new InputError(`move ${index + 1} is illegal (${result.code})`);
    });
    const reachedMs = match.started ? Math.max(record.elapsedMs, match.#lastMoveMs) : 0;
    match.#stopwatch = new Stopwatch(now, reachedMs);
    match.#syncClock();
    return match;
  }

  get started(): boolean {
    return this.#game.started(this.#state);
  }

  get outcome(): Outcome | undefined {
    this.#noticeDeadline(this.#stopwatch.elapsedMs);
    return this.#ending?.outcome;
  }

  get elapsedMs(): Ms {
    this.#noticeDeadline(this.#stopwatch.elapsedMs);
    return this.#ending?.atMs ?? this.#stopwatch.elapsedMs;
  }

  /** Takes an action now. */
  act(action: Action<G>): ActionResult<G> {
    if (typeof action?.type !== 'string') return BAD_ACTION;
    if (this.outcome) return refuse('over');
    if (action.type === 'pause' || action.type === 'resume') {
      this.#paused = action.type === 'pause';
      this.#syncClock();
      return OK;
    }
    if (this.#paused && action.type !== 'resign') return refuse('paused');
    const result = this.step({ ...(action as LoggedAction<G>), atMs: this.#stopwatch.elapsedMs });
    this.#syncClock();
    return result;
  }

  /** Takes an action at its own time: the one path of live play, resuming, replay and checking. */
  step(action: TimedAction<G>): ActionResult<G> {
    if (typeof action?.type !== 'string' || !Number.isFinite(action.atMs)) return BAD_ACTION;
    const { atMs } = action;
    if (atMs < this.#lastMoveMs || (atMs > 0 && !this.started)) return refuse('out-of-time-order');
    this.#noticeDeadline(atMs);
    if (this.#ending) return refuse('over');

    const resigns = action.type === 'resign';
    const result = resigns ? OK : this.#game.play(this.#state, action, atMs);
    if (!result.ok) return result;

    this.#log.push(action);
    const outcome = resigns ? 'abandoned' : this.#game.outcome(this.#state);
    if (outcome) this.#ending = { outcome, atMs };
    return OK;
  }

  /** Supplies the deal of a game that is dealt late, keeping the moves made so far. */
  supplyDeal(deal: G['deal']): void {
    // The rules come first, so that a deal that they throw out changes nothing.
    this.#state = this.#game.start(this.#setup.options, deal);
    this.#setup = { ...this.#setup, deal };
    for (const action of this.#log.splice(0)) this.step(action);
  }

  frame(): Frame<G> {
    const { outcome, elapsedMs } = this;
    const paused = this.#paused && !outcome;
    return {
      step: this.#log.length,
      view: paused ? undefined : this.#game.view(this.#state, outcome !== undefined),
      running: this.#stopwatch.running && !outcome,
      elapsedMs,
      deadlineMs: this.#game.deadline?.(this.#state),
      outcome,
    };
  }

  /** The game so far. The log is shared, not copied, so that saving a move costs little. */
  record(): SoloRecord<G> {
    const { id, startedAt, origin, options, deal, input } = this.#setup;
    return {
      format: RECORD_FORMAT,
      id,
      game: this.#game.id,
      version: this.#game.versionOf?.(options) ?? this.#game.version,
      startedAt,
      // Only a room can write its own records. Played out here, its deal is one that was given.
      origin: origin === 'room' ? 'given' : origin,
      options,
      deal,
      log: this.#log,
      elapsedMs: this.elapsedMs,
      input,
    };
  }

  get #lastMoveMs(): Ms {
    return this.#log.at(-1)?.atMs ?? 0;
  }

  /** A time-out is derived, never logged, so no record can leave it out. It wins a tie. */
  #noticeDeadline(atMs: Ms): void {
    if (this.#ending) return;
    const deadline = this.#game.deadline?.(this.#state);
    if (deadline !== undefined && atMs >= deadline) {
      this.#ending = { outcome: 'lost', atMs: deadline };
    }
  }

  #syncClock(): void {
    if (this.started && !this.#paused) this.#stopwatch.run();
    else this.#stopwatch.stop();
  }
}
