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

/** Each value that some cards have in a feature, the commonest first. */
function tally(cards: readonly Card[], feature: Feature) {
  const values = cards.map((card) => featureOf(card, feature));
  return [...new Set(values)]
    .map((value) => ({ value, times: values.filter((each) => each === value).length }))
    .sort((one, other) => other.times - one.times);
}

/** How one feature falls among some cards: "two striped, one solid", "two have one shape, one has three". */
export function describeSpread(cards: readonly Card[], feature: Feature, palette: Palette): string {
  if (feature !== 'count') return shortSpread(cards, feature, palette);
  return tally(cards, feature)
    .map(({ value, times }, index) => {
      const shapes = value > 0 ? ' shapes' : ' shape';
      const count = inWords(value + 1) + (index === 0 ? shapes : '');
      return `${inWords(times)} ${times > 1 ? 'have' : 'has'} ${count}`;
    })
    .join(', ');
}

/** The same, but with counts as nouns: "two singles, one triple". The prompt is promised these words. */
export function shortSpread(cards: readonly Card[], feature: Feature, palette: Palette): string {
  const isNoun = feature === 'count' || feature === 'shape';
  return tally(cards, feature)
    .map(({ value, times }) => {
      const plural = isNoun && times > 1 ? 's' : '';
      return `${inWords(times)} ${valueWord(feature, value, palette)}${plural}`;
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
