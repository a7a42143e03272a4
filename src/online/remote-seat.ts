import type { Clock } from '../core/clock.ts';
import type { GameTypes, Ms } from '../core/game.ts';
import type { RankingRules } from '../core/game-definition.ts';
import type { LoggedAction } from '../core/record.ts';
import { OK, refuse } from '../core/result.ts';
import type { Action, ActionResult, Frame, Seat } from '../core/seat.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { GameState, Turn } from '../protocol/wire.ts';
import { LeaderboardError } from './api.ts';

/** The waits between tries of one turn. After half a minute the game is left, to be continued. */
const RETRIES_MS = [100, 300, 600, 1000, 2000, 2000, 3000, 3000, 3000, 5000, 5000, 5000];

/** The server may see a deadline pass a moment later than this clock does. */
const DEADLINE_POLL_MS = 100;

export interface RefereeLink {
  /** Gives a state whose view has been checked. */
  send(turn: Turn): Promise<GameState>;
  /** A turn is on its way, and may take many tries. */
  waitFor<T>(answer: Promise<T>): Promise<T>;
  /** The game cannot go on here. */
  lost(error: unknown): void;
}

/**
 * A seat at a game that a server referees. One turn is in flight at a time, and carries every action
 * that has waited. Meanwhile the frame shows what can be foreseen of them.
 */
export class RemoteSeat<G extends GameTypes> implements Seat<G> {
  state: GameState;
  frame: Frame<G>;
  readonly #rules: RankingRules<G>;
  readonly #clock: Clock;
  readonly #link: RefereeLink;
  readonly #subscribers = new Set<(frame: Frame<G>) => void>();
  readonly #waiting: { action: LoggedAction<G>; answer(result: ActionResult<G>): void }[] = [];
  #heardAt: number;
  #sending = false;
  #left = false;
  #noteLeaving = () => {};
  readonly #leaving = new Promise<void>((resolve) => {
    this.#noteLeaving = resolve;
  });
  #cancelTimer: (() => void) | undefined;

  constructor(state: GameState, rules: RankingRules<G>, clock: Clock, link: RefereeLink) {
    this.state = state;
    this.frame = state.frame;
    this.#rules = rules;
    this.#clock = clock;
    this.#link = link;
    this.#heardAt = clock.now();
    this.#watchDeadline();
  }

  get elapsedMs(): Ms {
    const { running, elapsedMs, deadlineMs = Number.POSITIVE_INFINITY } = this.state.frame;
    if (!running) return elapsedMs;
    return Math.min(deadlineMs, elapsedMs + Math.floor(this.#clock.now() - this.#heardAt));
  }

  async act(action: Action<G>): Promise<ActionResult<G>> {
    if (this.frame.outcome || this.#left) return refuse('over');
    if (action.type === 'pause' || action.type === 'resume') return refuse('refereed');
    const forbidden = this.#rules.forbids(action);
    if (forbidden) return refuse(forbidden);
    return new Promise((answer) => {
      this.#waiting.push({ action, answer });
      this.#publish();
      void this.#sendAll();
    });
  }

  subscribe(show: (frame: Frame<G>) => void): () => void {
    this.#subscribers.add(show);
    return () => this.#subscribers.delete(show);
  }

  /** Stops talking to the referee, which keeps the game. */
  leave(): void {
    this.#left = true;
    this.#noteLeaving();
    this.#cancelTimer?.();
    for (const { answer } of this.#waiting.splice(0)) answer(refuse('over'));
  }

  async #sendAll(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    this.#cancelTimer?.();
    try {
      do await this.#sendTurn();
      while (this.#waiting.length > 0);
      this.#watchDeadline();
    } catch (error) {
      if (!this.#left) this.#link.lost(error);
      this.leave();
    }
    this.#sending = false;
  }

  async #sendTurn(): Promise<void> {
    const actions = this.#waiting.slice(0, LIMITS.movesInTurn).map(({ action }) => action);
    const delivered = this.#deliver({ turn: this.state.turn, actions });
    const state = await this.#link.waitFor(Promise.race([delivered, this.#leaving]));
    if (!state || this.#left) return;
    this.state = state;
    this.#heardAt = this.#clock.now();
    const answered = this.#waiting.splice(0, actions.length);
    this.#publish();
    answered.forEach(({ answer }, index) => {
      const refusal = state.refusals[index];
      answer(refusal ? refuse(refusal) : OK);
    });
    if (state.frame.outcome) this.leave();
  }

  /** The very same turn is sent again, so that the referee can tell a repeat. */
  async #deliver(turn: Turn): Promise<GameState> {
    for (let tries = 0; ; tries++) {
      try {
        return await this.#link.send(turn);
      } catch (error) {
        const isTemporary = error instanceof LeaderboardError && error.isTemporary;
        if (!isTemporary || this.#left || tries === RETRIES_MS.length) throw error;

        await new Promise<void>((resolve) => {
          this.#cancelTimer = this.#clock.after(RETRIES_MS[tries], resolve);
        });
      }
    }
  }

  #publish(): void {
    let { view } = this.state.frame;
    if (!this.state.frame.outcome) {
      for (const { action } of this.#waiting) view = this.#rules.foresee(view, action);
    }
    this.frame = { ...this.state.frame, view };
    for (const show of this.#subscribers) show(this.frame);
  }

  /** Only the referee can call a time-out, so an empty turn asks it to look at its clock. */
  #watchDeadline(): void {
    const { running, deadlineMs } = this.state.frame;
    if (!running || deadlineMs === undefined || this.#left) return;
    const delayMs = Math.max(DEADLINE_POLL_MS, deadlineMs - this.elapsedMs);
    this.#cancelTimer = this.#clock.after(delayMs, () => void this.#sendAll());
  }
}
