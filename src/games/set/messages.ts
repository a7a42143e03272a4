// What a player is told of each move, and of how a game ended.

import type { Outcome } from '../../core/game.ts';
import { capitalized, counted } from '../../core/words.ts';
import { describeCard, describeCards, describeSpread, inWords, shortSpread } from './card-words.ts';
import type { Card } from './cards.ts';
import type { Palette } from './palettes.ts';
import type { SetTypes, SetView } from './types.ts';
import { findsIn, keepsChain } from './variants/finds.ts';
import { isGroup } from './variants/groups.ts';
import { type Variant, variantOf } from './variants/variants.ts';

import { aGroup } from './words.ts';

export function describeRefusal(code: string, variant: Variant): string {
  const { name, size } = variant.group;
  const one = capitalized(aGroup(variant));
  const sentences: Partial<Record<string, string>> = {
    'not-on-table': 'That card is not on the table.',
    'same-card': `${one} takes ${inWords(size)} different cards.`,
    'wrong-number': `${one} is ${inWords(size)} cards.`,
    'face-down': 'These cards are face down, so name them by their places.',
    'face-up': 'These cards are face up already.',
    'set-on-table': `There is ${aGroup(variant)} on the table, so no cards are dealt.`,
    'no-more-in-puzzle': `The puzzle has no more cards: all ${inWords(variant.puzzle ?? 0)} ${name}s are here.`,
    'no-hints': 'No hints are left.',
  } satisfies Record<SetTypes['refusal'], string>;
  return sentences[code] ?? '';
}

/** Why some cards could not be taken: "two striped, one solid". */
export function describeFlaws(
  variant: Variant,
  cards: readonly Card[],
  palette: Palette,
  spread = describeSpread,
): string {
  const { group } = variant;
  if (isGroup(group, cards)) return chainRule(variant);
  const completers = group.pairs?.(cards).map(({ completer }) => completer);
  const spreads = group
    .flaws(cards)
    .map((feature) => spread(completers ?? cards, feature, palette));
  if (!completers) return spreads.join('; ');
  return `${describeCompleters(completers)} (${spreads.join('; ')})`;
}

/** What is wrong with the cards that complete some pairs. */
export function describeCompleters(completers: readonly Card[]): string {
  const fault = completers.length === 2 ? 'two different cards' : 'cards that are no set';
  return `its pairs are completed by ${fault}`;
}

function chainRule({ group, chain = 0 }: Variant): string {
  return `it must use exactly ${inWords(chain)} of the last ${group.name}'s cards`;
}

export function describeWrong(
  variant: Variant,
  cards: readonly Card[],
  palette: Palette,
  spread = describeSpread,
): string {
  return `Not ${aGroup(variant)}: ${describeFlaws(variant, cards, palette, spread)}.`;
}

/** The cards that would complete a find's pairs, where it is made of pairs. */
export function completersOf({ group }: Variant, cards: readonly Card[]): Card[] {
  return [...new Set(group.pairs?.(cards).map(({ completer }) => completer))];
}

export function describeFind(variant: Variant, cards: readonly Card[], palette: Palette): string {
  const completers = completersOf(variant, cards);
  const cheer = `${capitalized(aGroup(variant))}!`;
  if (completers.length === 0) return cheer;
  return `${cheer} Its pairs are completed by ${describeCards(completers, palette)}.`;
}

/** What the last move led to. It is empty if that is worth no sentence. */
export function describeEvent(view: SetView, palette: Palette, spread = describeSpread): string {
  const { event } = view;
  const variant = variantOf(view);
  const { name } = variant.group;
  switch (event?.type) {
    case undefined:
      return '';
    case 'found':
      return describeFind(variant, event.cards, palette);
    case 'wrong':
      return keepsChain(variant, view, event.cards)
        ? describeWrong(variant, event.cards, palette, spread)
        : `Not in the chain: ${chainRule(variant)}.`;
    case 'repeat':
      return `You have found that ${name} already.`;
    case 'hinted':
      return `Hint: the card with ${describeCard(event.card, palette)} is part of ${aGroup(variant)}.${whyHinted(view, palette)}`;
    case 'dealt':
      return `${event.byHint ? 'Hint: there' : 'There'} was no ${name}, so here are three more cards.`;
  }
}

/** Where cards are picked one by one, a second pick of a hinted card would put it back. */
export function describeOnScreen(view: SetView, palette: Palette): string {
  const sentence = describeEvent(view, palette);
  const left = variantOf(view).group.size - view.selected.length;
  if (view.event?.type !== 'hinted') return sentence;
  const rest = left === 1 ? 'the last one' : `${inWords(left)} more`;
  return `${sentence} ${nowPicked(view)}, so pick ${rest}.`;
}

export function describeAtPrompt(view: SetView, palette: Palette): string {
  return describeEvent(view, palette, shortSpread);
}

function nowPicked({ selected: { length } }: SetView): string {
  return `${length === 1 ? 'It is' : `${capitalized(inWords(length))} are`} now picked`;
}

/** What follows from the cards that are picked so far. It tells nothing that the view does not. */
function whyHinted(view: SetView, palette: Palette): string {
  const { selected } = view;
  const { size, reason, pairs } = variantOf(view).group;
  if (selected.length === size - 1) {
    return ` ${reason}, the last must be ${describeCard(lastCardOf(view), palette)}.`;
  }
  const begun = begunIn(view);
  const pair =
    begun && pairs?.(begun).find(({ cards }) => cards.includes(selected[selected.length - 1]));
  return pair ? ` Its pair is completed by ${describeCard(pair.completer, palette)}.` : '';
}

/** A find among the cards that can be seen, of which the picked ones are part. */
function begunIn(view: SetView): Card[] | undefined {
  return findsIn(variantOf(view), view).find((cards) =>
    view.selected.every((card) => cards.includes(card)),
  );
}

/** The card that the picked ones lack, when they lack just one. */
export function lastCardOf(view: SetView): Card {
  const { selected } = view;
  const inView = begunIn(view)?.find((card) => !selected.includes(card));
  return inView ?? variantOf(view).group.lastCards(selected)[0];
}

/** What was left to find when a game ended without a win. */
export function describeMissed({ group }: Variant, outcome: Outcome, groups: number): string {
  if (outcome === 'won') return '';
  const table =
    groups > 0
      ? `The table still held ${counted(groups, group.name)}.`
      : `The table held no ${group.name}.`;
  return outcome === 'lost' ? `Time ran out. ${table}` : table;
}
