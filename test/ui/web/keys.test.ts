import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { CARDS, cardSelector, PICKED, readTable, UNTIMED } from './card-table.ts';
import { cellName, clickCell, EASY, mines, openFirst } from './minefield.ts';
import { counter, countOf, textOf, useBrowser } from './visit.ts';

/** Playwright's own keyboard is always an American one. */
function type(page: Page, key: string, code: string, shiftKey = false) {
  return page.evaluate((init) => dispatchEvent(new KeyboardEvent('keydown', init)), {
    key,
    code,
    shiftKey,
  });
}

describeInBrowser('keys on the web', () => {
  const visit = useBrowser();

  test('Ctrl+click flags, and the keys work on Russian and Dvorak layouts', async () => {
    const page = await visit(EASY);
    await openFirst(page);
    await page.click(`#cell-${mines[0]}`, { modifiers: ['Control'] });
    await cellName(page, mines[0]).toMatch(/^flagged/);
    await type(page, 'а', 'KeyF');
    await cellName(page, mines[0]).toMatch(/^covered/);
    await type(page, 'O', 'KeyS', true);
    await countOf(page, '.chance').toBeGreaterThan(0);
    await type(page, 'з', 'KeyP');
    await countOf(page, '.paused').toBe(1);
  });

  test.each([
    ['qwerty', 'r', 'KeyO'],
    ['dvorak', 'y', 'KeyT'],
    ['colemak', 'g', 'KeyT'],
  ])('set to %s, a P among the cards pauses, and %s picks', async (layout, key, code) => {
    const page = await visit('settings');
    await page.getByLabel('Key layout').selectOption(layout);
    await page.goto(`./#/${UNTIMED}`);
    await countOf(page, CARDS).toBe(12);
    await type(page, key, code);
    await countOf(page, `${PICKED}[aria-keyshortcuts=${key.toUpperCase()}]`).toBe(1);
    await type(page, 'p', 'KeyR');
    await countOf(page, '.paused').toBe(1);
  });

  test('the card dealt in a place takes its focus, and a held Enter leaves it be', async () => {
    const page = await visit(UNTIMED);
    const { keys, sets } = await readTable(page);
    const [third, ...others] = sets[0];
    await page.keyboard.type(others.map((card) => keys.get(card)).join(''));
    await page.focus(cardSelector(third));
    await page.keyboard.down('Enter');
    await counter(page, 'Sets').toBe('1');
    expect(await page.getAttribute(':focus', 'aria-keyshortcuts')).toBe(
      keys.get(third).toUpperCase(),
    );
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await countOf(page, PICKED).toBe(0);
    await page.keyboard.press('Enter');
    await countOf(page, PICKED).toBe(1);
  });

  test("a replay's keys work after a click on its timeline", async () => {
    const page = await visit(EASY);
    await openFirst(page);
    await clickCell(page, mines[1], 'right');
    await clickCell(page, mines[0]);
    await page.getByText('Review this game').click();
    await page.getByRole('slider').click();
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowRight');
    await textOf(page, '.replay small').toContain('move 1 of 3');
    await page.keyboard.press('o');
    await countOf(page, '.chance').toBeGreaterThan(0);
  });
});
