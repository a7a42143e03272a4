import { isObject, itemsOf, mustBe } from '../../../core/arguments.ts';
import type { Game } from '../../../core/game.ts';
import { BAD_ACTION } from '../../../core/match.ts';
import { InputError } from '../../../core/result.ts';
import { checkLevel } from '../levels.ts';
import { setRules } from '../rules.ts';
import type { SetMove, SetTypes } from '../types.ts';
import { variantOf } from '../variants/variants.ts';
import { checkInDeck } from './arguments.ts';

/** The rules for other programs, whose options, deals and moves no schema has seen. */
export const checkedRules: Game<SetTypes> = {
  ...setRules,

  start(options, deal) {
    if (!isObject(options)) throw mustBe('The options', 'like standardOptions(level)', options);
    checkLevel(options.level, options.variant);
    for (const name of ['hints', 'penaltyMs', 'limitMs'] as const) {
      const { [name]: amount = 0 } = options;
      if (typeof amount !== 'number' || !(amount >= 0)) {
        throw mustBe(`The option ${name}`, 'a number from 0', amount);
      }
    }
    if (!isObject(deal)) throw mustBe('The deal', 'like dealSet(level, random)', deal);
    const cards = itemsOf("A deal's cards", deal.cards);
    checkInDeck(cards, options.variant);
    const repeated = cards.find((card, place) => cards.indexOf(card) < place);
    if (repeated !== undefined) throw new InputError(`Card ${repeated} is dealt twice.`);
    if (variantOf(options).shuffles && !Array.isArray(deal.shuffle)) {
      throw mustBe("This variant's shuffle", 'an array, as dealSet makes it', deal.shuffle);
    }
    return setRules.start(options, deal);
  },

  play: (state, move, atMs) => (isMove(move) ? setRules.play(state, move, atMs) : BAD_ACTION),
};

/** Whether the rules can judge it. They refuse a card that is not on the table themselves. */
function isMove(move: SetMove): boolean {
  if (move?.type === 'claim') return areWholeNumbers(move.cards);
  if (move?.type === 'turn') return areWholeNumbers(move.places);
  return ['pick', 'more', 'hint'].includes(move?.type);
}

function areWholeNumbers(items: unknown): boolean {
  // Spreading fills the holes of an array, which `every` would pass over.
  return Array.isArray(items) && [...items].every(Number.isInteger);
}
