import type { LoggedAction } from '../../core/record.ts';
import { OK, refuse } from '../../core/result.ts';
import type { RoomInput } from '../../core/room/play.ts';
import type { Card } from './cards.ts';
import type { SetTypes, SetView } from './types.ts';
import { cardsIn } from './variants/finds.ts';
import { variantOf } from './variants/variants.ts';

type Taken = ReturnType<RoomInput<SetTypes>['take']>;

/** A player's picks in a room. They stay here until they make a whole claim. */
export class RoomPicks implements RoomInput<SetTypes> {
  #picked: Card[] = [];

  take(action: LoggedAction<SetTypes>, view: SetView): Taken {
    if (action.type === 'hint') return refuse('refereed');
    if (action.type === 'pick') return this.#pick(action.card, view);
    if (action.type === 'claim') this.#picked = [];
    return { ok: true, move: action };
  }

  show(view: SetView, waiting: readonly LoggedAction<SetTypes>[]): SetView {
    const inPlay = cardsIn(view);
    const areThere = (cards: readonly Card[]) => cards.every((card) => inPlay.includes(card));
    if (!areThere(this.#picked)) this.#picked = [];
    if (this.#picked.length > 0) return { ...view, selected: this.#picked, event: undefined };
    // A whole group stays lit until it is judged, or until the next pick.
    const last = waiting.at(-1);
    const isLit = last?.type === 'claim' && areThere(last.cards);
    return isLit ? { ...view, selected: last.cards, event: undefined } : view;
  }

  #pick(card: Card, view: SetView): Taken {
    const { group, isFaceDown } = variantOf(view);
    if (isFaceDown) return refuse('face-down');
    if (!cardsIn(view).includes(card)) return refuse('not-on-table');
    const others = this.#picked.filter((each) => each !== card);
    const cards = others.length < this.#picked.length ? others : [...others, card];
    const isWhole = cards.length === group.size;
    this.#picked = isWhole ? [] : cards;
    return isWhole ? { ok: true, move: { type: 'claim', cards } } : OK;
  }
}
