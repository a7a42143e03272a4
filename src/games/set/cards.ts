import { range } from '../../core/numbers.ts';

/**
 * The classic cards are the numbers 0 to 80, whose four base-3 digits are count, colour, shading and
 * shape. Each other pack has its own run of numbers, so a number alone says what a card looks like.
 */
export type Card = number;
export type Triple = [Card, Card, Card];

/** Stands in a view for a card that lies face down. */
export const FACE_DOWN = -1;

export const FEATURES = ['count', 'colour', 'shading', 'shape'] as const;
export type Feature = (typeof FEATURES)[number] | 'border';

export const SHADINGS = ['solid', 'striped', 'open', 'halved'] as const;
export const SHAPES = ['oval', 'diamond', 'wave', 'triangle'] as const;
export const BORDERS = ['plain', 'framed', 'dotted'] as const;
type Shading = (typeof SHADINGS)[number];
export type Shape = (typeof SHAPES)[number];
type Border = (typeof BORDERS)[number];

/** Every mix of some features' values. */
export interface Pack {
  cards: Card[];
  /** How many values each feature has. */
  values: number;
  features: readonly Feature[];
  /** What one step in each feature adds to a card's number. */
  steps: number[];
}

function pack(first: Card, values: number, features: readonly Feature[]): Pack {
  const cards = range(values ** features.length).map((index) => first + index);
  const steps = features.map((_, index) => values ** (features.length - 1 - index));
  return { cards, values, features, steps };
}

export const CLASSIC_PACK = pack(0, 3, FEATURES);
export const FIVE_FEATURE_PACK = pack(81, 3, [...FEATURES, 'border']);
export const FOUR_VALUE_PACK = pack(324, 4, FEATURES);

export const LAST_CARD = FOUR_VALUE_PACK.cards[FOUR_VALUE_PACK.cards.length - 1];

export function packOf(card: Card): Pack {
  if (card >= FOUR_VALUE_PACK.cards[0]) return FOUR_VALUE_PACK;
  return card >= FIVE_FEATURE_PACK.cards[0] ? FIVE_FEATURE_PACK : CLASSIC_PACK;
}

/** Which of a feature's values a card has, from 0. */
export function featureOf(card: Card, feature: Feature): number {
  const { cards, values, features, steps } = packOf(card);
  return Math.floor((card - cards[0]) / steps[features.indexOf(feature)]) % values;
}

/** The card that is the same but for one feature. */
export function withFeature(card: Card, feature: Feature, value: number): Card {
  const { features, steps } = packOf(card);
  return card + (value - featureOf(card, feature)) * steps[features.indexOf(feature)];
}

export interface Face {
  count: number;
  /** An index into the palette in use. */
  colour: number;
  shading: Shading;
  shape: Shape;
  /** Only where the cards have a fifth feature. */
  border?: Border;
}

export function faceOf(card: Card): Face {
  const face: Face = {
    count: featureOf(card, 'count') + 1,
    colour: featureOf(card, 'colour'),
    shading: SHADINGS[featureOf(card, 'shading')],
    shape: SHAPES[featureOf(card, 'shape')],
  };
  if (packOf(card).features.includes('border')) face.border = BORDERS[featureOf(card, 'border')];
  return face;
}

/** The features in which the cards are not all the same. */
export function differingIn(cards: readonly Card[]): Feature[] {
  const [first] = cards;
  return packOf(first).features.filter((feature) =>
    cards.some((card) => featureOf(card, feature) !== featureOf(first, feature)),
  );
}

export function sameCards(one: readonly Card[], other: readonly Card[]): boolean {
  return one.length === other.length && one.every((card) => other.includes(card));
}

/** A set in which every feature differs. */
export const ALL_DIFFERENT: Triple = [0, 40, 80];
