import type { Ms } from '../../../core/game.ts';
import { type Card, sameCards } from '../cards.ts';
import { setRules } from '../rules.ts';
import type { SetRecord } from '../types.ts';
import { cardsIn } from '../variants/finds.ts';
import type { Group } from '../variants/groups.ts';

/** What the player had to choose from. */
export interface Choice {
  /** The table and any chain, face up. */
  inPlay: Card[];
  toFind: Group[];
  /** When those cards were laid out. */
  sinceMs: Ms;
}

/** Cards that were claimed. `step` is the number of actions before the one that did it. */
export interface Claim {
  step: number;
  atMs: Ms;
  cards: Group;
  /** It is the same object for every claim among the same cards. */
  choice: Choice;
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

/** A game as the sets that were found and the wrong picks, with what was left at its end. */
export function claimsIn({ options, deal, log }: SetRecord) {
  const state = setRules.start(options, deal);
  const found: FoundSet[] = [];
  const wrong: Claim[] = [];
  const choiceAt = (sinceMs: Ms): Choice => ({
    inPlay: cardsIn(state),
    toFind: state.toFind,
    sinceMs,
  });
  let choice = choiceAt(0);
  let hinted = false;
  log.forEach((action, step) => {
    if (action.type === 'resign') return;
    const { atMs } = action;
    const table = [...state.table];
    setRules.play(state, action, atMs);
    hinted ||= action.type === 'hint';
    const { event } = state;
    if (event?.type === 'wrong') wrong.push({ step, atMs, cards: event.cards, choice });
    if (event?.type === 'found') {
      const others = choice.toFind.filter((cards) => !sameCards(cards, event.cards));
      const timeMs = atMs - (found.at(-1)?.atMs ?? 0);
      found.push({ step, atMs, cards: event.cards, choice, timeMs, others, hinted, table });
      hinted = false;
    }
    if (event?.type === 'found' || event?.type === 'dealt') choice = choiceAt(atMs);
  });
  return { found, wrong, missed: state.toFind, lastChoice: choice };
}
