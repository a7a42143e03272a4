import { Match } from '../../../core/match.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Setup, TimedAction } from '../../../core/record.ts';
import type { ActionResult } from '../../../core/seat.ts';
import { dealMines } from '../dealer.ts';
import type { MinesTypes } from '../types.ts';
import { checkedRules } from './checked-rules.ts';

/** A match that lays its mines around the first cell that is opened. */
export class SelfDealingMatch extends Match<MinesTypes> {
  readonly #seed: string;

  constructor(setup: Setup<MinesTypes>, seed: string, now: () => number) {
    super(checkedRules, setup, now);
    this.#seed = seed;
  }

  override step(action: TimedAction<MinesTypes>): ActionResult<MinesTypes> {
    const result = super.step(action);
    if (result.ok || result.code !== 'undealt' || action.type !== 'open') return result;
    const { options } = this.record();
    this.supplyDeal(dealMines(options, options.deal, action.cell, seededRandom(this.#seed)));
    return super.step(action);
  }
}
