import type { GameTypes } from './game.ts';
import type { Match } from './match.ts';
import { countWasted, type GameRecord, type InputTrack } from './record.ts';
import type { Action, ActionResult } from './seat.ts';

/** Makes the deal that the given move is waiting for. */
export type LateDealer<G extends GameTypes> = (move: G['move']) => Promise<G['deal']>;

/** A match that someone is playing: it is dealt when a move needs that, and counts wasted clicks. */
export class LiveMatch<G extends GameTypes> {
  readonly #match: Match<G>;
  readonly #input: InputTrack;
  readonly #acted: (() => void) | undefined;
  #dealing: Promise<unknown> | undefined;

  /** `acted` is called as soon as each action has been taken or refused. */
  constructor(match: Match<G>, acted?: () => void) {
    this.#match = match;
    this.#input = { wasted: { ...match.record().input?.wasted } };
    this.#acted = acted;
  }

  record(): GameRecord<G> {
    return { ...this.#match.record(), input: { wasted: { ...this.#input.wasted } } };
  }

  async act(action: Action<G>, dealer?: LateDealer<G>): Promise<ActionResult<G>> {
    // Waiters wake in the order that they came, so input during the deal keeps its order.
    while (this.#dealing) await this.#dealing;
    const result = this.#match.act(action);
    if (result.ok || result.code !== 'undealt' || !dealer) return this.#note(action, result);

    const dealt = dealer(action)
      .then((deal) => {
        this.#match.supplyDeal(deal);
        return this.#note(action, this.#match.act(action));
      })
      .finally(() => {
        this.#dealing = undefined;
      });
    // A failed deal is for the move that asked for it to report, not for those that waited.
    this.#dealing = dealt.catch(() => undefined);
    return dealt;
  }

  #note(action: Action<G>, result: ActionResult<G>): ActionResult<G> {
    if (!result.ok && result.code !== 'over' && result.code !== 'paused') {
      countWasted(this.#input, action);
    }
    this.#acted?.();
    return result;
  }
}
