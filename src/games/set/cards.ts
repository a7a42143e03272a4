/** A number from 0 to 80, whose four base-3 digits are its count, colour, shading and shape. */
export type Card = number;
export type Triple = [Card, Card, Card];

export const DECK_SIZE = 81;

export const FEATURES = ['count', 'colour', 'shading', 'shape'] as const;
export type Feature = (typeof FEATURES)[number];

export const SHADINGS = ['solid', 'striped', 'open'] as const;
export const SHAPES = ['oval', 'diamond', 'wave'] as const;
type Shading = (typeof SHADINGS)[number];
export type Shape = (typeof SHAPES)[number];

const PLACE_VALUES: Record<Feature, number> = { count: 27, colour: 9, shading: 3, shape: 1 };

/** Which of a feature's three values a card has: 0, 1 or 2. */
export function featureOf(card: Card, feature: Feature): number {
  return Math.floor(card / PLACE_VALUES[feature]) % 3;
}

export interface CardFace {
  count: number;
  /** An index into the palette in use. */
  colour: number;
  shading: Shading;
  shape: Shape;
}

export function faceOf(card: Card): CardFace {
  return {
    count: featureOf(card, 'count') + 1,
    colour: featureOf(card, 'colour'),
    shading: SHADINGS[featureOf(card, 'shading')],
    shape: SHAPES[featureOf(card, 'shape')],
  };
}

/** The one card that makes a set with two others: all same or all different sums to 0 mod 3. */
function thirdCard(first: Card, second: Card): Card {
  let third = 0;
  for (const feature of FEATURES) {
    const value = (6 - featureOf(first, feature) - featureOf(second, feature)) % 3;
    third += value * PLACE_VALUES[feature];
  }
  return third;
}

export function isSet([first, second, third]: Readonly<Triple>): boolean {
  return first !== second && thirdCard(first, second) === third;
}

/** The features that have exactly so many values among the cards. Any with two spoils a set. */
export function featuresWith(values: 1 | 2 | 3, cards: Readonly<Triple>): Feature[] {
  return FEATURES.filter(
    (feature) => new Set(cards.map((card) => featureOf(card, feature))).size === values,
  );
}

/** Every set among the cards, in the order that they lie. Empty places are passed over. */
export function findSets(places: readonly (Card | null)[]): Triple[] {
  const cards = places.filter((card) => card !== null);
  const sets: Triple[] = [];
  for (let first = 0; first < cards.length; first++) {
    for (let second = first + 1; second < cards.length; second++) {
      const third = thirdCard(cards[first], cards[second]);
      if (cards.includes(third, second + 1)) sets.push([cards[first], cards[second], third]);
    }
  }
  return sets;
}

export function sameCards(one: readonly Card[], other: readonly Card[]): boolean {
  return one.length === other.length && one.every((card) => other.includes(card));
}

/** A set in which every feature differs. */
export const ALL_DIFFERENT: Triple = [0, 40, 80];
