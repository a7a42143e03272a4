// The web app as a screen reader finds it: by roles and names alone.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const press = (page: Page, name: string) => button(page, name).click();

/** Plays a move: a card's name, or a cell's place with the mouse button. */
export function play(page: Page, { card, cell, mouse }) {
  if (card) return press(page, card);
  const name = new RegExp(`, ${cell}$`);
  // The board takes the pointer for its cells.
  return page.getByRole('gridcell', { name }).click({ button: mouse, force: true });
}

/** What each cell shows, in reading order. */
export function readCells(page: Page) {
  const cells = page.getByRole('gridcell');
  return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(',')[0]).join());
}

/** The cards that can be picked, in the order that they lie. */
export function readCards(page: Page) {
  const cards = page.getByRole('button', { name: /^(one|two|three) .*(oval|diamond|wave)s?$/ });
  return cards.evaluateAll((all) =>
    all.map((card) => `${card.ariaLabel}${card.ariaPressed === 'true' ? ', picked' : ''}`),
  );
}

/** The counters of a game, or the figures of a level's statistics. */
export async function readFigures(page: Page) {
  const pairs = await page
    .getByRole('term')
    .evaluateAll((all) => all.map((term) => [term.textContent, term.nextSibling.textContent]));
  return Object.fromEntries(pairs);
}

export function readSetting(page: Page, label: string) {
  const control = page.getByLabel(label, { exact: true });
  return control.evaluate((input) => (input.type === 'checkbox' ? input.checked : input.value));
}

/** It is found once the game is over, and stored. */
export const reviewLink = (page: Page) => page.getByRole('link', { name: 'Review this game' });

export async function exportGames(page: Page, label = 'Export') {
  await page.goto('./#/settings');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  return readFileSync(await download.path(), 'utf8');
}
