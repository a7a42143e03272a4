import { listed } from '../../core/words.ts';
import { inWords } from './card-words.ts';
import { BORDERS, differingIn, faceOf, packOf } from './cards.ts';
import type { Variant } from './variants/variants.ts';
import { aGroup } from './words.ts';

/** A variant's rules in a few short paragraphs, told from its data. */
export function howToPlay(variant: Variant): string[] {
  const { deck, group, table, puzzle, isFaceDown } = variant;
  const { name, size } = group;
  const one = aGroup(variant);
  const features = listed(
    differingIn(deck).map((feature) => `a ${feature}`),
    'and',
  );
  const mistake = isFaceDown ? '' : ' A wrong one adds a penalty to your final time.';
  const more = isFaceDown ? '' : `If the table has no ${name}, +3 deals more cards. `;
  const puzzleRule = puzzle
    ? ` The puzzle is ${inWords(table)} cards that hold exactly ${inWords(puzzle)} ${name}s.`
    : '';
  const borders = faceOf(deck[0]).border ? ` A border is ${listed(BORDERS, 'or')}.` : '';
  return [
    `Every card has ${features}, each one of ${inWords(packOf(deck[0]).values)}.${borders} ${group.explanation}${describeFlow(variant)}`,
    `Pick ${inWords(size)} cards to claim ${one}.${mistake} You win when the deck is empty and no ${name} is left.`,
    `${more}A hint picks one card of ${one} for you, and never costs you a record.`,
    `On a timed level, find each ${name} before the screen fills.${puzzleRule}`,
  ];
}

function describeFlow({ group: { name }, chain, shuffles, isFaceDown }: Variant): string {
  const sentences = [
    chain &&
      ` Your last ${name} stays in view, and the next must use exactly ${inWords(chain)} of its cards.`,
    shuffles && ` After each ${name}, the cards change places, so what you had spotted has moved.`,
    isFaceDown &&
      ` The cards lie face down, and a pick turns one up. If they are no ${name} they turn back, at no cost.`,
  ];
  return sentences.filter(Boolean).join('');
}
