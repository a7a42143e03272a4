import { ALL_DIFFERENT, type Triple } from '../../../games/set/cards.ts';
import type { Palette } from '../../../games/set/palettes.ts';
import { describeEvent } from '../../../games/set/words.ts';

const NOT_A_SET: Triple = [4, 31, 55];

/** The cards that How to play shows, the most telling first. */
export function examples(palette: Palette): { cards: Triple; caption: string }[] {
  return [
    { cards: ALL_DIFFERENT, caption: 'A set: everything differs.' },
    { cards: NOT_A_SET, caption: describeEvent({ type: 'wrong', cards: NOT_A_SET }, palette) },
    { cards: [14, 41, 68], caption: 'A set: only the count differs.' },
  ];
}
