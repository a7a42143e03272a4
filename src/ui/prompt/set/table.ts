import { describeCard } from '../../../games/set/card-words.ts';
import { type Card, FACE_DOWN } from '../../../games/set/cards.ts';
import type { FeatureTable } from '../../../games/set/feature-table.ts';
import type { SetOptions } from '../../../games/set/levels.ts';
import type { Palette } from '../../../games/set/palettes.ts';
import type { SetView } from '../../../games/set/types.ts';
import { cardsIn } from '../../../games/set/variants/finds.ts';
import { variantOf } from '../../../games/set/variants/variants.ts';
import { counters } from '../../../games/set/words.ts';
import { featureLines, joined } from '../../shared/set/feature-lines.ts';
import { labelled } from '../dialogue.ts';

/** The card of each number, from 1. Face-down cards keep their numbers, even around a gap. */
export function numberedCards(view: SetView): readonly (Card | null)[] {
  return variantOf(view).isFaceDown ? view.table : cardsIn(view);
}

export function cardLine(place: number, words: string): string {
  return `${String(place + 1).padStart(2)}. ${words}`;
}

export function drawFeatures(table: FeatureTable | undefined): string[] {
  return table ? featureLines(table).map((line) => `  ${joined(line)}`) : [];
}

export function drawTable(
  view: SetView,
  options: SetOptions,
  palette: Palette,
  hasHints = true,
): string[] {
  const cards = numberedCards(view);
  const numbersOf = (some: readonly Card[]) =>
    some
      .map((card) => cards.indexOf(card) + 1)
      .sort((a, b) => a - b)
      .join(' ');
  const lines = cards.flatMap((card, index) => {
    if (card === null) return [];
    const words = card === FACE_DOWN ? '?' : describeCard(card, palette);
    return cardLine(index, view.chain?.includes(card) ? `${words} *` : words);
  });
  lines.push(
    counters(view, options)
      .slice(0, hasHints ? undefined : -1)
      .map(labelled)
      .join('  '),
  );
  if (options.level === 'puzzle' && view.found.length > 0) {
    lines.push(`Found: ${view.found.map((find) => numbersOf(find.cards)).join(', ')}`);
  }
  if (view.selected.length > 0) lines.push(`Selected: ${numbersOf(view.selected)}`);
  if (view.ending?.missed.length) {
    lines.push(`Still on the table: ${view.ending.missed.map(numbersOf).join(', ')}`);
  }
  return [...lines, ...turnedBack(view, palette)];
}

/** Cards that turn back are told once, since no line ever showed the last of them. */
function turnedBack({ event }: SetView, palette: Palette): string[] {
  if (event?.type !== 'wrong' || !event.places) return [];
  const told = event.places.map(
    (place, index) => `${place + 1} was ${describeCard(event.cards[index], palette)}`,
  );
  return [`Turned back: ${told.join(', ')}.`];
}
