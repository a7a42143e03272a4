import type { Card } from '../cards.ts';
import { beforeTurningBack } from '../table.ts';
import type { SetView } from '../types.ts';
import type { Group } from '../variants/groups.ts';

/** More letters than this would cover the cards. */
const MOST_LETTERED = 6;

/** The cards that a note is about, and the other sets that were on the table. */
export interface SetMarks {
  cards?: Group;
  others: Group[];
  /** The table face up, so that what was there can be seen even where the player could not. */
  table?: (Card | null)[];
}

/** A replay's view, with a note's cards picked. */
export function markedView(view: SetView, marks: SetMarks | undefined): SetView {
  return {
    ...view,
    table: marks?.table ?? beforeTurningBack(view),
    selected: marks?.cards ?? view.selected,
  };
}

/** What the letters mean, if any are worn. */
export function describeLetters(marks: SetMarks | undefined): string {
  return marks?.others.length ? 'Cards that share a letter belong together.' : '';
}

/** Each of the first few other sets has a letter, which its cards wear. */
export function otherSetLetters(card: Card, marks: SetMarks | undefined): string {
  const letters = marks?.others
    .slice(0, MOST_LETTERED)
    .map((cards, index) => (cards.includes(card) ? String.fromCharCode(65 + index) : ''));
  return letters?.join('') ?? '';
}
