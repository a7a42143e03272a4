import type { Ms } from '../../../core/game.ts';
import { type Card, sameCards } from '../cards.ts';
import { setRules } from '../rules.ts';
import type { SetRecord } from '../types.ts';
import type { Group } from '../variants/groups.ts';

/** Cards that were claimed. `step` is the number of actions before the one that did it. */
export interface Claim {
  step: number;
  atMs: Ms;
  cards: Group;
}

export interface FoundSet extends Claim {
  /** Since the set before. */
  timeMs: Ms;
  /** The other sets that were there to be found. */
  others: Group[];
  hinted: boolean;
  /** As it lay before, face up. */
  table: (Card | null)[];
}

/** A game as the sets that were found and the wrong picks, with the sets left at its end. */
export function claimsIn({ options, deal, log }: SetRecord) {
  const state = setRules.start(options, deal);
  const found: FoundSet[] = [];
  const wrong: Claim[] = [];
  let hinted = false;
  log.forEach((action, step) => {
    if (action.type === 'resign') return;
    const { atMs } = action;
    const [available, table] = [state.toFind, [...state.table]];
    setRules.play(state, action, atMs);
    hinted ||= action.type === 'hint';
    const { event } = state;
    if (event?.type === 'wrong') wrong.push({ step, atMs, cards: event.cards });
    if (event?.type !== 'found') return;
    const others = available.filter((cards) => !sameCards(cards, event.cards));
    const timeMs = atMs - (found.at(-1)?.atMs ?? 0);
    found.push({ step, atMs, cards: event.cards, timeMs, others, hinted, table });
    hinted = false;
  });
  return { found, wrong, missed: state.toFind };
}
