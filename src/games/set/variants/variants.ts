import {
  ALL_DIFFERENT,
  type Card,
  CLASSIC_PACK,
  FIVE_FEATURE_PACK,
  FOUR_VALUE_PACK,
  faceOf,
  type Pack,
} from '../cards.ts';
import { GHOST, type Group, type GroupRule, QUAD, SET, ULTRA } from './groups.ts';

export interface Variant {
  tagline: string;
  /** The heading that it is offered under. */
  difficulty: 'Gentle' | 'Tricky' | 'Fierce';
  deck: readonly Card[];
  group: GroupRule;
  /** How many cards are dealt to the table. */
  table: number;
  /** How many times the classic limits its timed levels allow. */
  pace: number;
  /** How many groups its puzzle holds, if it has one. */
  puzzle?: number;
  /** How many cards of the last find the next one must use. */
  chain?: number;
  /** Whether the cards change places after each find. */
  shuffles?: true;
  isFaceDown?: true;
  /** The cards that How to play shows, where they are chosen and not dealt. */
  examples?: Group[];
}

const solid = ({ cards }: Pack) => cards.filter((card) => faceOf(card).shading === 'solid');

const SETS = { deck: CLASSIC_PACK.cards, group: SET, table: 12, pace: 1 };
const ULTRAS = { ...SETS, group: ULTRA, pace: 2 };
const SOLID_QUADS = { deck: solid(FOUR_VALUE_PACK), group: QUAD, table: 11, pace: 2 };

/** From gentle to fierce. */
const VARIANTS = {
  classic: {
    ...SETS,
    tagline: 'the game in the box',
    difficulty: 'Gentle',
    puzzle: 6,
    examples: [ALL_DIFFERENT, [4, 31, 55], [14, 41, 68]],
  },
  junior: {
    ...SETS,
    tagline: '27 cards, all solid',
    difficulty: 'Gentle',
    deck: solid(CLASSIC_PACK),
    table: 9,
    pace: 0.6,
    puzzle: 4,
  },
  shuffle: {
    ...SETS,
    tagline: 'the cards move after each set',
    difficulty: 'Gentle',
    shuffles: true,
  },
  chain: {
    ...SETS,
    tagline: 'each set uses a card of the last',
    difficulty: 'Gentle',
    pace: 1.6,
    chain: 1,
  },
  'quad-junior': {
    ...SOLID_QUADS,
    tagline: 'groups of four, all solid',
    difficulty: 'Tricky',
    puzzle: 5,
  },
  ultra: { ...ULTRAS, tagline: 'two pairs that one card completes', difficulty: 'Tricky' },
  mega: {
    ...SETS,
    tagline: '243 cards, with a fifth feature',
    difficulty: 'Tricky',
    deck: FIVE_FEATURE_PACK.cards,
    table: 16,
    pace: 3,
  },
  memory: {
    ...SETS,
    tagline: 'the cards lie face down',
    difficulty: 'Tricky',
    table: 21,
    pace: 4,
    isFaceDown: true,
  },
  'ultra-9': {
    ...ULTRAS,
    tagline: 'ultras among only nine cards',
    difficulty: 'Fierce',
    table: 9,
    pace: 3,
    puzzle: 4,
  },
  'ultra-chain': {
    ...ULTRAS,
    tagline: 'each ultra uses two cards of the last',
    difficulty: 'Fierce',
    chain: 2,
  },
  'quad-chain': {
    ...SOLID_QUADS,
    tagline: 'each quad uses two cards of the last',
    difficulty: 'Fierce',
    chain: 2,
  },
  quad: {
    ...SOLID_QUADS,
    tagline: '256 cards, four values a feature',
    difficulty: 'Fierce',
    deck: FOUR_VALUE_PACK.cards,
    table: 15,
    pace: 4,
  },
  ghost: {
    ...SETS,
    tagline: 'three pairs that point to a set',
    difficulty: 'Fierce',
    group: GHOST,
    table: 10,
    pace: 6,
  },
} satisfies Record<string, Variant>;

export type SetVariant = keyof typeof VARIANTS;
export const SET_VARIANTS = Object.keys(VARIANTS) as SetVariant[];

export const USUAL_VARIANT = 'classic';

/** The variant of some options, or of a view. */
export function variantOf({ variant = USUAL_VARIANT }: { variant?: SetVariant }): Variant {
  return VARIANTS[variant];
}

/** A variant as options name it. The classic game goes unnamed, as it was before there were others. */
export function asOption(variant: SetVariant | undefined): { variant?: SetVariant } {
  return variant && variant !== USUAL_VARIANT ? { variant } : {};
}
