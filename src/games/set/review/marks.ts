import type { Card, Triple } from '../cards.ts';
import type { SetView } from '../types.ts';

/** The cards that a note is about, and the other sets that were on the table. */
export interface SetMarks {
  cards?: Triple;
  others: Triple[];
}

/** The cards to light up in a replay. */
export function markedCards(view: SetView, marks: SetMarks | undefined): readonly Card[] {
  return marks?.cards ?? view.selected;
}

/** Each of the other sets has a letter, which its three cards wear. */
export function otherSetLetters(card: Card, marks: SetMarks | undefined): string {
  const letters = marks?.others.map((cards, index) =>
    cards.includes(card) ? String.fromCharCode(65 + index) : '',
  );
  return letters?.join('') ?? '';
}
