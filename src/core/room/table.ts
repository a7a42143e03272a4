import type { GameTypes, Ms, Outcome } from '../game.ts';
import type { TimedAction } from '../record.ts';
import type { RoundDeal } from './events.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { Effect, RoomRules } from './rules.ts';
import type { Instant, Mode, PlayerId, RoomView } from './types.ts';

type Move = GameTypes['move'];

/**
 * One game in a room: the shared one, or a racer's own. Unlike a `Match`, it can judge a move
 * without making it, and keeps its secrets after it has ended. Its log is one that `Match` replays.
 */
export class Table {
  readonly startedAt: Instant;
  readonly log: TimedAction<GameTypes>[] = [];
  /** Who flagged each place. */
  readonly flaggers = new Map<number, PlayerId>();
  view: unknown;
  ending: { outcome: Outcome; atMs: Ms } | undefined;
  lastMoveMs: Ms = 0;
  readonly #rules: RoomRules;
  readonly #state: unknown;

  constructor(rules: RoomRules, { options, deal }: RoundDeal, startedAt: Instant) {
    this.startedAt = startedAt;
    this.#rules = rules;
    this.#state = rules.game.start(options, deal);
    this.view = rules.view(this.#state, false);
  }

  /** When it ends, unless someone moves. */
  get expiresAtMs(): Ms {
    return this.#deadlineMs ?? this.lastMoveMs + ROOM_LIMITS.idleMs;
  }

  get #deadlineMs(): Ms | undefined {
    return this.#rules.game.deadline?.(this.#state);
  }

  /** The table's clock, which neither runs back nor passes an end that has yet to be logged. */
  clockAt(at: Instant): Ms {
    return Math.max(this.lastMoveMs, Math.min(at - this.startedAt, this.expiresAtMs - 1));
  }

  refusalOf(move: Move, mode: Mode, atMs: Ms): string | undefined {
    const forbidden = this.#rules.forbids(this.#state, move, mode, atMs);
    if (forbidden) return forbidden;
    const result = this.#rules.game.play(this.#rules.copy(this.#state), move, atMs);
    return result.ok ? undefined : result.code;
  }

  /** `by` is given where the table is shared. */
  play(move: Move, atMs: Ms, by?: PlayerId): Effect {
    const { game } = this.#rules;
    const logged = this.#stamped(move, atMs, by);
    const result = game.play(this.#state, move, logged.atMs);
    if (!result.ok) throw new Error(`A room's log holds an illegal move (${result.code})`);
    this.log.push(logged);
    this.lastMoveMs = atMs;
    this.view = this.#rules.view(this.#state, false);
    const outcome = game.outcome(this.#state);
    if (outcome) this.ending = { outcome, atMs };
    return this.#rules.effect(this.#state, move);
  }

  /** Ends it with no move: by its deadline if that has come, and otherwise by giving up. */
  stop(atMs: Ms): void {
    const isLate = atMs >= (this.#deadlineMs ?? Number.POSITIVE_INFINITY);
    if (!isLate) this.log.push(this.#stamped({ type: 'resign' }, atMs));
    this.ending = { outcome: isLate ? 'lost' : 'abandoned', atMs };
  }

  /** Once the round is over. */
  reveal(): void {
    this.view = this.#rules.view(this.#state, true);
  }

  get frame(): NonNullable<RoomView['play']> {
    return {
      step: this.log.length,
      startedAt: this.startedAt,
      deadlineMs: this.#deadlineMs,
      outcome: this.ending?.outcome,
      endedAtMs: this.ending?.atMs,
    };
  }

  /** A record has time 0 until the game's own clock runs. The wait shows in the move after. */
  #stamped(move: Move, atMs: Ms, by?: PlayerId): TimedAction<GameTypes> {
    const hasStarted = this.#rules.game.started(this.#state);
    return { ...move, atMs: hasStarted ? atMs : 0, ...(by !== undefined && { by }) };
  }
}
