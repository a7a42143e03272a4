import type { Outcome } from '../../core/game.ts';
import type { Measures } from '../../core/measures.ts';
import { counted, type Figure, listed } from '../../core/words.ts';
import {
  type Card,
  type Feature,
  faceOf,
  featureOf,
  featuresWith,
  SHADINGS,
  SHAPES,
  type Triple,
} from './cards.ts';
import { PUZZLE_SETS, type SetOptions } from './levels.ts';
import type { Palette } from './palettes.ts';
import type { SetEvent, SetRefusal, SetView } from './types.ts';

export const SET_HOW_TO_PLAY = [
  'Every card has a count, a colour, a shading and a shape. Three cards are a set when each of the four is all the same or all different.',
  'Pick three cards to claim a set. A wrong one adds a penalty to your time. You win when the deck is empty and no set is left.',
  'If the table has no set, +3 deals more cards. A hint picks one card of a set for you, and never costs you a record.',
  'On a timed level, find each set before the screen fills. The puzzle is twelve cards that hold exactly six sets.',
];

export const SET_REFUSALS: Record<SetRefusal, string> = {
  'not-on-table': 'That card is not on the table.',
  'same-card': 'A set takes three different cards.',
  'set-on-table': 'There is a set on the table, so no cards are dealt.',
  'no-more-in-puzzle': 'The puzzle has no more cards: all six sets are here.',
  'no-hints': 'No hints are left.',
};

const COUNT_WORDS = ['one', 'two', 'three'];

/** "two blue striped ovals" */
export function describeCard(card: Card, palette: Palette): string {
  const { count, colour, shading, shape } = faceOf(card);
  const plural = count > 1 ? 's' : '';
  return `${COUNT_WORDS[count - 1]} ${palette[colour].name} ${shading} ${shape}${plural}`;
}

/** Why three cards are no set: "two striped, one solid". */
export function describeFlaws(cards: Triple, palette: Palette): string {
  const flaws = featuresWith(2, cards).map((feature) => {
    const [low, twice, high] = cards.map((card) => featureOf(card, feature)).sort();
    const once = low === twice ? high : low;
    const plural = feature === 'count' || feature === 'shape' ? 's' : '';
    return `two ${valueWord(feature, twice, palette)}${plural}, one ${valueWord(feature, once, palette)}`;
  });
  return flaws.join('; ');
}

function valueWord(feature: Feature, value: number, palette: Palette): string {
  if (feature === 'colour') return palette[value].name;
  return { count: ['single', 'pair', 'triple'], shading: SHADINGS, shape: SHAPES }[feature][value];
}

export function describeEvent(event: SetEvent, palette: Palette): string {
  switch (event.type) {
    case 'found':
      return 'A set!';
    case 'wrong':
      return `Not a set: ${describeFlaws(event.cards, palette)}.`;
    case 'repeat':
      return 'You have found that set already.';
    case 'hinted':
      return `Hint: the card with ${describeCard(event.card, palette)} is part of a set.`;
    case 'dealt':
      return `${event.byHint ? 'Hint: there' : 'There'} was no set, so here are three more cards.`;
  }
}

/** What was left to find when a game ended without a win. */
export function describeMissed(outcome: Outcome, sets: number): string {
  if (outcome === 'won') return '';
  const table =
    sets > 0 ? `The table still held ${counted(sets, 'set')}.` : 'The table held no set.';
  return outcome === 'lost' ? `Time ran out. ${table}` : table;
}

export function describeLevel({ level, limitMs }: SetOptions): string {
  if (level === 'puzzle') return 'six sets in twelve cards';
  return limitMs ? `${limitMs / 1000} s for each set` : 'the whole deck, no limit';
}

export function describeSet(cards: Triple, palette: Palette): string {
  return listed(
    cards.map((card) => describeCard(card, palette)),
    'and',
  );
}

export function counters(view: SetView, { level }: SetOptions): Figure[] {
  const goal = level === 'puzzle' ? ` of ${PUZZLE_SETS}` : '';
  return [
    { label: 'Deck', value: `${view.deckSize}` },
    { label: 'Sets', value: `${view.found.length}${goal}` },
    { label: 'Hints', value: `${view.hintsLeft}` },
  ];
}

export function setFigures({ sets, wrong }: Measures): Figure[] {
  return [
    { label: 'Sets found', value: `${sets}` },
    { label: 'Wrong sets', value: `${wrong}` },
  ];
}
