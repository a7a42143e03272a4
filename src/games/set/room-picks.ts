import type { LoggedAction } from '../../core/record.ts';
import { OK, refuse } from '../../core/result.ts';
import type { RoomInput } from '../../core/room/play.ts';
import { type Card, sameCards } from './cards.ts';
import type { SetTypes, SetView } from './types.ts';
import { cardsIn } from './variants/finds.ts';
import { variantOf } from './variants/variants.ts';

type Taken = ReturnType<RoomInput<SetTypes>['take']>;

/** A player's picks in a room. They stay here until they make a whole claim. */
export class RoomPicks implements RoomInput<SetTypes> {
  readonly #isShared: boolean;
  #picked: Card[] = [];
  /** The claim that the player's latest action made. */
  #claimed: readonly Card[] = [];

  constructor(isShared: boolean) {
    this.#isShared = isShared;
  }

  take(action: LoggedAction<SetTypes>, view: SetView): Taken {
    if (action.type === 'hint') return refuse('refereed');
    if (action.type === 'claim') this.#picked = [];
    const taken: Taken =
      action.type === 'pick' ? this.#pick(action.card, view) : { ok: true, move: action };
    this.#claimed = taken.ok && taken.move?.type === 'claim' ? taken.move.cards : [];
    return taken;
  }

  clear(): void {
    this.#picked = [];
  }

  show(view: SetView, waiting: readonly LoggedAction<SetTypes>[]): SetView {
    const inPlay = cardsIn(view);
    const areThere = (cards: readonly Card[]) => cards.every((card) => inPlay.includes(card));
    if (!areThere(this.#picked)) this.#picked = [];
    if (this.#picked.length > 0) return { ...view, selected: this.#picked, event: undefined };
    // A whole group stays lit until it is judged, or until the next pick.
    const last = waiting.at(-1);
    const isLit = last?.type === 'claim' && areThere(last.cards);
    if (isLit) return { ...view, selected: last.cards, event: undefined };
    return this.#isOwnEvent(view) ? view : { ...view, event: undefined };
  }

  /** A board tells of its view's event as the player's own doing. */
  #isOwnEvent({ event }: SetView): boolean {
    if (!this.#isShared || !event) return true;
    return 'cards' in event && sameCards(event.cards, this.#claimed);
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
