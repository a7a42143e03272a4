import { listed } from '../../core/words.ts';
import { BORDERS, type Card, type Feature, faceOf, featureOf, SHADINGS, SHAPES } from './cards.ts';
import type { Palette } from './palettes.ts';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const inWords = (number: number) => NUMBERS[number] ?? `${number}`;

/** "two blue striped ovals", and then the border if the card has that feature. */
export function describeCard(card: Card, palette: Palette): string {
  const { count, colour, shading, shape, border } = faceOf(card);
  const shapes = count > 1 ? `${shape}s` : shape;
  return [inWords(count), palette[colour].name, shading, shapes, border].filter(Boolean).join(' ');
}

export function describeCards(cards: readonly Card[], palette: Palette): string {
  return listed(
    cards.map((card) => describeCard(card, palette)),
    'and',
  );
}

/** How one feature falls among some cards: "two striped, one solid". */
export function describeSpread(cards: readonly Card[], feature: Feature, palette: Palette): string {
  const values = cards.map((card) => featureOf(card, feature));
  const timesOf = (value: number) => values.filter((each) => each === value).length;
  const isNoun = feature === 'count' || feature === 'shape';
  return [...new Set(values)]
    .sort((a, b) => timesOf(b) - timesOf(a))
    .map((value) => {
      const plural = isNoun && timesOf(value) > 1 ? 's' : '';
      return `${inWords(timesOf(value))} ${valueWord(feature, value, palette)}${plural}`;
    })
    .join(', ');
}

const VALUE_WORDS = {
  count: ['single', 'double', 'triple', 'quadruple'],
  shading: SHADINGS,
  shape: SHAPES,
  border: BORDERS,
};

export function valueWord(feature: Feature, value: number, palette: Palette): string {
  return feature === 'colour' ? palette[value].name : VALUE_WORDS[feature][value];
}
