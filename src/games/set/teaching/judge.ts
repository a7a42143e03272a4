import { leastBy } from '../../../core/numbers.ts';
import type { Verdict } from '../../../core/teaching.ts';
import { capitalized, listed } from '../../../core/words.ts';
import { describeCard, describeSpread } from '../card-words.ts';
import { type Card, differingIn, type Feature, packOf, sameCards } from '../cards.ts';
import { type FeatureTable, featureRows, flawsInBrief } from '../feature-table.ts';
import type { Palette } from '../palettes.ts';
import { SET } from '../variants/groups.ts';
import type { SetAnswer, SetTask } from './task.ts';

export interface Judgement {
  verdict: Verdict;
  features: FeatureTable;
  /** The right answer that is nearest to the player's, where the answer is cards. */
  rightCards: Card[];
}

/** What to make of an answer, in the words of the palette in use. */
export function judge(task: SetTask, answer: SetAnswer, palette: Palette): Judgement {
  const { ask, given } = task.position;
  if (typeof answer === 'string') {
    const features = threeCards(given, palette);
    const reason = ask === 'flaw' ? describeFlaw(given, palette) : features.caption;
    const isRight = task.answers.includes(answer);
    return { verdict: { isRight, reason }, features, rightCards: [] };
  }

  const rightCards = leastBy(
    task.answers.filter((each) => typeof each !== 'string'),
    (cards) => cards.filter((card) => !answer.includes(card)).length,
  );
  const isRight = sameCards(rightCards, answer);
  const cards = [...given, ...answer];
  const isMatch = ask !== 'set' && ask !== 'whether' && ask !== 'flaw';
  const features = isMatch
    ? twoCards(cards, ask, palette)
    : threeCards(cards, palette, given.length === 0 ? 'Your three' : 'They');
  const lacksThird = !isRight && given.length === 2;
  const third = lacksThird ? ` The third must be ${describeCard(rightCards[0], palette)}.` : '';
  return { verdict: { isRight, reason: features.caption + third }, features, rightCards };
}

function describeFlaw(cards: Card[], palette: Palette): string {
  const [flaw] = SET.flaws(cards);
  return `The ${flaw} fails: ${describeSpread(cards, flaw, palette)}.`;
}

function threeCards(cards: Card[], palette: Palette, subject = 'They'): FeatureTable {
  const flaws = SET.flaws(cards);
  const caption =
    flaws.length > 0
      ? `${subject} are no set: ${flawsInBrief(cards, flaws, palette)}.`
      : describeSet(cards);
  const rows = featureRows(cards, packOf(cards[0]).features, flaws, palette);
  return { caption, rows, isLastSought: false };
}

function describeSet(cards: Card[]): string {
  const differing = differingIn(cards);
  const alike = packOf(cards[0]).features.filter((feature) => !differing.includes(feature));
  const same = alike.length > 0 ? `the same in ${listed(alike, 'and')}, and ` : '';
  return `They are a set: ${same}all different in ${listed(differing, 'and')}.`;
}

/** The given card and the one that was picked to match it. Other features may not have been taught yet. */
function twoCards(cards: Card[], asked: Feature, palette: Palette): FeatureTable {
  const flaws = differingIn(cards).filter((feature) => feature === asked);
  const rows = featureRows(cards, [asked], flaws, palette);
  const [{ values }] = rows;
  const caption =
    flaws.length > 0
      ? `the given card's ${asked} is ${values[0]}, and yours is ${values[1]}.`
      : `the ${asked} of both is ${values[0]}.`;
  return { caption: capitalized(caption), headings: ['Given', 'Yours'], rows, isLastSought: false };
}
