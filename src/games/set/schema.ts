import * as z from 'zod/mini';
import { allDifferent, gameTime, listOf, timedAction, wholeNumber } from '../../core/schema.ts';
import { FACE_DOWN, LAST_CARD } from './cards.ts';
import { SET_LEVEL_IDS, type SetOptions } from './levels.ts';
import type { SetDeal } from './types.ts';
import { findGroups } from './variants/groups.ts';
import { SET_VARIANTS, USUAL_VARIANT, variantOf } from './variants/variants.ts';

const variants = SET_VARIANTS.map((variant) => variantOf({ variant }));
const LARGEST_DECK = Math.max(...variants.map(({ deck }) => deck.length));
const LARGEST_GROUP = Math.max(...variants.map(({ group }) => group.size));

const card = wholeNumber(0, LAST_CARD);
const place = wholeNumber(0, LARGEST_DECK - 1);
const group = listOf(card).check(z.maxLength(LARGEST_GROUP), z.minLength(3));
const places = listOf(place).check(z.maxLength(LARGEST_GROUP));
const variant = z.optional(z.enum(SET_VARIANTS.filter((id) => id !== USUAL_VARIANT)));

const options = z.object({
  level: z.enum(SET_LEVEL_IDS),
  variant,
  hints: wholeNumber(0),
  penaltyMs: gameTime,
  limitMs: z.optional(gameTime),
  autoDeal: z.boolean(),
});

const REPEATED = 'a card comes twice';
const noRepeats = [z.maxLength(LARGEST_DECK, REPEATED), z.refine<number[]>(allDifferent, REPEATED)];

const deal = z.object({
  cards: listOf(card).check(...noRepeats),
  shuffle: z.optional(listOf(place).check(...noRepeats)),
});

export const setAction = z.discriminatedUnion('type', [
  timedAction(['pick'], { card }),
  timedAction(['claim'], { cards: group }),
  timedAction(['turn'], { places }),
  timedAction(['more'], {}),
  timedAction(['hint'], {}),
  timedAction(['resign'], {}),
]);

function dealFits(options: SetOptions, { cards, shuffle }: SetDeal): boolean {
  const { deck, group, table, puzzle, shuffles } = variantOf(options);
  if (!cards.every((each) => deck.includes(each))) return false;
  if (shuffle?.length !== (shuffles ? deck.length : undefined)) return false;
  if (options.level !== 'puzzle') return cards.length === deck.length;
  return cards.length === table && findGroups(group, cards).length === puzzle;
}

export const setSchema = z
  .object({ options, deal, log: listOf(setAction) })
  .check(
    z.refine(({ options, deal }) => dealFits(options, deal), 'the deal does not fit the level'),
  );

/** The most cards of any variant that can hold no find, and then three more. */
export const MOST_ON_TABLE = 48;

export const setView = z.object({
  variant,
  table: listOf(z.nullable(wholeNumber(FACE_DOWN, LAST_CARD))).check(z.maxLength(MOST_ON_TABLE)),
  chain: z.optional(group),
  selected: listOf(card),
  found: listOf(z.object({ cards: group, atMs: gameTime })),
  deckSize: wholeNumber(0, LARGEST_DECK),
  hintsLeft: wholeNumber(0),
  event: z.optional(
    z.union([
      z.object({
        type: z.literal(['found', 'wrong', 'repeat']),
        cards: group,
        places: z.optional(places),
      }),
      z.object({ type: z.literal('hinted'), card }),
      z.object({ type: z.literal('dealt'), byHint: z.boolean() }),
    ]),
  ),
  ending: z.optional(z.object({ wrongSets: wholeNumber(0), missed: listOf(group) })),
});
