import { capitalized, listed } from '../../core/words.ts';
import { describeCard, describeSpread, inWords, valueWord } from './card-words.ts';
import { type Card, differingIn, type Feature, featureOf } from './cards.ts';
import { describeCompleters, lastCardOf } from './messages.ts';
import type { Palette } from './palettes.ts';
import type { SetView } from './types.ts';
import { keepsChain } from './variants/finds.ts';
import { type Variant, variantOf } from './variants/variants.ts';
import { aGroup } from './words.ts';

export interface FeatureRow {
  feature: Feature;
  /** One for each card. */
  values: string[];
  /** Such as "same", "all different" or "two alike". */
  finding: string;
  isFlaw: boolean;
}

/** Some cards, feature by feature. Every face draws this for a hint and for a wrong pick. */
export interface FeatureTable {
  /** What it comes to, in a sentence that is short enough to stand beside it. */
  caption: string;
  /** One for each card, where they play different parts. */
  headings?: string[];
  rows: FeatureRow[];
  /** Whether each row's last value is what a card must be, and not what one is. */
  isLastSought: boolean;
}

export function featureRows(
  cards: readonly Card[],
  features: readonly Feature[],
  flaws: readonly Feature[],
  palette: Palette,
): FeatureRow[] {
  return features.map((feature) => {
    const values = cards.map((card) => featureOf(card, feature));
    return {
      feature,
      values: values.map((value) =>
        feature === 'count' ? inWords(value + 1) : valueWord(feature, value, palette),
      ),
      finding: findingOf(values),
      isFlaw: flaws.includes(feature),
    };
  });
}

function findingOf(values: number[]): string {
  const kinds = new Set(values).size;
  if (kinds === 1) return 'same';
  if (kinds === values.length) return kinds === 2 ? 'different' : 'all different';
  const most = Math.max(...values.map((value) => values.filter((each) => each === value).length));
  return most * kinds === values.length ? 'two pairs' : `${inWords(most)} alike`;
}

/** How one feature fails, or else which ones do, since their rows say how. */
export function flawsInBrief(cards: readonly Card[], flaws: Feature[], palette: Palette): string {
  return flaws.length === 1
    ? describeSpread(cards, flaws[0], palette)
    : `${listed(flaws, 'and')} fail`;
}

/** Why some cards are no group. Where a group is pairs, it compares the cards that complete them. */
function wrongTable(variant: Variant, cards: readonly Card[], palette: Palette): FeatureTable {
  const flaws = variant.group.flaws(cards);
  const completers = variant.group.pairs?.(cards).map(({ completer }) => completer);
  const fault = completers ? describeCompleters(completers) : flawsInBrief(cards, flaws, palette);
  return {
    caption: `Not ${aGroup(variant)}: ${fault}.`,
    rows: featureRows(completers ?? cards, differingIn(variant.deck), flaws, palette),
    isLastSought: false,
  };
}

/** What the last card must be. Where a group is pairs, the last pair makes a set with its completing card. */
function lastCardTable(view: SetView, palette: Palette): FeatureTable {
  const variant = variantOf(view);
  const last = lastCardOf(view);
  const cards = [...view.selected, last];
  const pair = variant.group.pairs?.(cards).find((each) => each.cards.includes(last));
  const known = pair
    ? [pair.completer, ...pair.cards.filter((card) => card !== last)]
    : view.selected;
  const sought = describeCard(last, palette);
  const picked = capitalized(inWords(view.selected.length));
  return {
    // With two cards to name, there is room for fewer words.
    caption: pair
      ? `${picked} are now picked. Pick ${sought}: ${describeCard(pair.completer, palette)} completes its pair.`
      : `${picked} are now picked. Pick the last: ${sought}.`,
    rows: featureRows([...known, last], differingIn(variant.deck), [], palette),
    isLastSought: true,
  };
}

/** The table that a view calls for, if any. `isHinted` says whether a hint picked one of its picked cards. */
export function featureTableOf(
  view: SetView,
  palette: Palette,
  isHinted: boolean,
): FeatureTable | undefined {
  const { event, selected } = view;
  const variant = variantOf(view);
  if (event?.type === 'wrong') {
    // It would go on showing face-down cards after they had turned back.
    const isShown = !variant.isFaceDown && keepsChain(variant, view, event.cards);
    return isShown ? wrongTable(variant, event.cards, palette) : undefined;
  }
  // A player's own pick may be paired in several ways, so there only a hint says how.
  const isTold = variant.group.pairs ? event?.type === 'hinted' : isHinted;
  const lacksOne = selected.length === variant.group.size - 1;
  return lacksOne && isTold ? lastCardTable(view, palette) : undefined;
}
