import type { Clock } from './clock.ts';
import type { GameTypes, Ms } from './game.ts';
import { type LateDealer, LiveMatch } from './live-match.ts';
import type { Match } from './match.ts';
import type { GameRecord } from './record.ts';
import type { Action, ActionResult, Frame, Seat } from './seat.ts';

/** A seat at a match that runs in this process. */
export class LocalSeat<G extends GameTypes> implements Seat<G> {
  readonly #match: Match<G>;
  readonly #clock: Clock;
  readonly #dealer: LateDealer<G> | undefined;
  readonly #live: LiveMatch<G>;
  readonly #subscribers = new Set<(frame: Frame<G>) => void>();
  #frame: Frame<G>;
  #cancelDeadline: (() => void) | undefined;

  constructor(match: Match<G>, clock: Clock, dealer?: LateDealer<G>) {
    this.#match = match;
    this.#clock = clock;
    this.#dealer = dealer;
    this.#live = new LiveMatch(match, () => {
      if (!this.#frame.outcome) this.#publish();
    });
    this.#frame = match.frame();
    this.#watchDeadline();
  }

  get frame(): Frame<G> {
    return this.#frame;
  }

  get elapsedMs(): Ms {
    return this.#match.elapsedMs;
  }

  record(): GameRecord<G> {
    return this.#live.record();
  }

  act(action: Action<G>): Promise<ActionResult<G>> {
    return this.#live.act(action, this.#dealer);
  }

  subscribe(show: (frame: Frame<G>) => void): () => void {
    this.#subscribers.add(show);
    return () => this.#subscribers.delete(show);
  }

  #publish(): void {
    this.#frame = this.#match.frame();
    this.#watchDeadline();
    for (const show of this.#subscribers) show(this.#frame);
  }

  #watchDeadline(): void {
    this.#cancelDeadline?.();
    const { running, deadlineMs, elapsedMs } = this.#frame;
    if (!running || deadlineMs === undefined) return;
    this.#cancelDeadline = this.#clock.after(deadlineMs - elapsedMs, () => this.#publish());
  }
}
