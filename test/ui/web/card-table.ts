import type { Page } from 'playwright-core';
import { range } from '../../../src/core/numbers.ts';
import { describeCard } from '../../../src/games/set/card-words.ts';
import { LAST_CARD } from '../../../src/games/set/cards.ts';
import { PALETTES } from '../../../src/games/set/palettes.ts';
import { findSets } from '../../../src/games/set/variants/groups.ts';
import { centreOf } from './visit.ts';

export const UNTIMED = 'set/untimed?seed=seed';
export const PUZZLE = 'set/puzzle?seed=seed';
export const CARDS = '.table button.card';
export const PICKED = `${CARDS}[aria-pressed=true]`;

const NAMES = range(LAST_CARD + 1).map((card) => describeCard(card, PALETTES.clear));

export const cardSelector = (card: number) => `${CARDS}[aria-label="${NAMES[card]}"]`;

/** The table as a screen reader tells it: each card's key, and the sets. */
export async function readTable(page: Page) {
  const told = await page
    .locator(CARDS)
    .evaluateAll((cards) => cards.map((card) => [card.ariaLabel, card.ariaKeyShortcuts]));
  const keys = new Map(told.map(([name, key]) => [NAMES.indexOf(name), key.toLowerCase()]));
  return { keys, sets: findSets([...keys.keys()]) };
}

export async function clickCards(page: Page, cards: readonly number[]): Promise<void> {
  for (const card of cards) {
    const { x, y } = await centreOf(page, cardSelector(card));
    await page.mouse.click(x, y);
  }
}

export async function solvePuzzle(page: Page): Promise<void> {
  const { sets } = await readTable(page);
  await clickCards(page, sets.flat());
}
