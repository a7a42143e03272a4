import type { Ms } from '../../../core/game.ts';
import { sameCards, type Triple } from '../cards.ts';
import { setRules, setsToFind } from '../rules.ts';
import type { SetRecord } from '../types.ts';

/** Three cards that were claimed. `step` is the number of actions before the one that did it. */
export interface Claim {
  step: number;
  atMs: Ms;
  cards: Triple;
}

export interface FoundSet extends Claim {
  /** Since the set before. */
  timeMs: Ms;
  /** The other sets that were there to be found. */
  others: Triple[];
  hinted: boolean;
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
    const mayClaim = action.type === 'claim' || state.selected.length === 2;
    const available = mayClaim ? setsToFind(state) : [];
    setRules.play(state, action, atMs);
    hinted ||= action.type === 'hint';
    const { event } = state;
    if (event?.type === 'wrong') wrong.push({ step, atMs, cards: event.cards });
    if (event?.type !== 'found') return;
    const others = available.filter((cards) => !sameCards(cards, event.cards));
    const timeMs = atMs - (found.at(-1)?.atMs ?? 0);
    found.push({ step, atMs, cards: event.cards, timeMs, others, hinted });
    hinted = false;
  });
  return { found, wrong, missed: setsToFind(state) };
}
