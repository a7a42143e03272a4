import type { GameTypes, Ms } from '../../core/game.ts';
import type { LoggedAction } from '../../core/record.ts';
import { OK, refuse } from '../../core/result.ts';
import type { RoomLink } from '../../core/room/link.ts';
import type { RoomInput } from '../../core/room/play.ts';
import type { PlayerId, RoomView } from '../../core/room/types.ts';
import type { Action, ActionResult, Frame, Seat } from '../../core/seat.ts';
import { randomId } from '../../core/system.ts';

export type Play = NonNullable<RoomView['play']>;

const MOVE_ID_LENGTH = 16;

/** What a seat asks of its round. */
export interface SeatRules {
  /** Why the player may not act just now, if they may not. */
  whyNot(action: { type: string }): string | undefined;
  /** An action has been answered, with a refusal or with null. */
  answered(refusal: string | null): void;
}

/** A seat at one round of a room. Its frame shows picks and flags ahead of the room's answer. */
export class RoomSeat<G extends GameTypes> implements Seat<G> {
  frame: Frame<G>;
  readonly #link: RoomLink;
  readonly #input: RoomInput<G>;
  readonly #rules: SeatRules;
  readonly #subscribers = new Set<(frame: Frame<G>) => void>();
  readonly #waiting: LoggedAction<G>[] = [];
  #view: G['view'];
  #play: Play;
  #caller: PlayerId | undefined;

  constructor(link: RoomLink, input: RoomInput<G>, rules: SeatRules, play: Play) {
    this.#link = link;
    this.#input = input;
    this.#rules = rules;
    this.#view = link.view.view;
    this.#play = play;
    this.frame = this.#frameNow();
  }

  get elapsedMs(): Ms {
    const { startedAt, endedAtMs, deadlineMs = Infinity } = this.#play;
    const sinceStartMs = Math.max(0, Math.floor(this.#link.now() - startedAt));
    return endedAtMs ?? Math.min(deadlineMs, sinceStartMs);
  }

  async act(asked: Action<G>): Promise<ActionResult<G>> {
    if (this.frame.outcome) return refuse('over');
    if (asked.type === 'pause' || asked.type === 'resume') return refuse('refereed');
    const action = asked as LoggedAction<G>;
    const refusal = this.#rules.whyNot(action) ?? (await this.#take(action));
    this.#rules.answered(refusal);
    return refusal === null ? OK : refuse(refusal);
  }

  subscribe(show: (frame: Frame<G>) => void): () => void {
    this.#subscribers.add(show);
    return () => this.#subscribers.delete(show);
  }

  /** Takes the room's latest word on this round. */
  follow(view: G['view'], play: Play): void {
    // A racer's board that has ended changes once more, when the round ends and shows its secrets.
    const isSame = play.outcome
      ? this.#play.outcome && JSON.stringify(view) === JSON.stringify(this.#view)
      : play.step === this.#play.step;
    const caller = this.#link.view.call?.by;
    const hasTurnPassed = caller !== this.#caller;
    if (hasTurnPassed) this.#input.clear?.();
    this.#caller = caller;
    this.#view = view;
    this.#play = play;
    if (!isSame || hasTurnPassed) this.#publish();
  }

  async #take(action: LoggedAction<G>): Promise<string | null> {
    const taken = this.#input.take(action, this.#view);
    if (!taken.ok) return taken.code;
    const { move } = taken;
    if (move) this.#waiting.push(move);
    this.#publish();
    if (!move) return null;

    const id = randomId().slice(0, MOVE_ID_LENGTH);
    const refusal = await this.#link.send({ type: 'move', id, action: move });
    this.#waiting.splice(this.#waiting.indexOf(move), 1);
    if (!this.frame.outcome) this.#publish();
    return refusal;
  }

  #frameNow(): Frame<G> {
    const { step, deadlineMs, outcome } = this.#play;
    const view = outcome ? this.#view : this.#input.show(this.#view, this.#waiting);
    return { step, view, running: !outcome, elapsedMs: this.elapsedMs, deadlineMs, outcome };
  }

  #publish(): void {
    this.frame = this.#frameNow();
    for (const show of this.#subscribers) show(this.frame);
  }
}
