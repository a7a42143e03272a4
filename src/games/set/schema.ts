import * as z from 'zod/mini';
import { allDifferent, gameTime, listOf, timedAction, wholeNumber } from '../../core/schema.ts';
import { DECK_SIZE, findSets } from './cards.ts';
import { PUZZLE_SETS, SET_LEVEL_IDS, TABLE_SIZE } from './levels.ts';

const card = wholeNumber(0, DECK_SIZE - 1);
const triple = z.tuple([card, card, card]);

/** Any 21 cards hold a set, so no more are ever dealt. */
const MOST_ON_TABLE = 21;

const options = z.object({
  level: z.enum(SET_LEVEL_IDS),
  hints: wholeNumber(0),
  penaltyMs: gameTime,
  limitMs: z.optional(gameTime),
  autoDeal: z.boolean(),
});

const REPEATED = 'a card comes twice';

const deal = z.object({
  cards: listOf(card).check(z.maxLength(DECK_SIZE, REPEATED), z.refine(allDifferent, REPEATED)),
});

export const setAction = z.discriminatedUnion('type', [
  timedAction(['pick'], { card }),
  timedAction(['claim'], { cards: triple }),
  timedAction(['more'], {}),
  timedAction(['hint'], {}),
  timedAction(['resign'], {}),
]);

export const setSchema = z.object({ options, deal, log: listOf(setAction) }).check(
  z.refine(({ options, deal: { cards } }) => {
    if (options.level !== 'puzzle') return cards.length === DECK_SIZE;
    return cards.length === TABLE_SIZE && findSets(cards).length === PUZZLE_SETS;
  }, 'the deal does not fit the level'),
);

export const setView = z.object({
  table: listOf(z.nullable(card)).check(z.maxLength(MOST_ON_TABLE)),
  selected: listOf(card),
  found: listOf(z.object({ cards: triple, atMs: gameTime })),
  deckSize: wholeNumber(0, DECK_SIZE),
  hintsLeft: wholeNumber(0),
  event: z.optional(
    z.union([
      z.object({ type: z.literal(['found', 'wrong', 'repeat']), cards: triple }),
      z.object({ type: z.literal('hinted'), card }),
      z.object({ type: z.literal('dealt'), byHint: z.boolean() }),
    ]),
  ),
  ending: z.optional(z.object({ wrongSets: wholeNumber(0), missed: listOf(triple) })),
});
