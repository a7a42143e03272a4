import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { expectAccessible } from './axe.ts';
import { EASY, FIRST, openFirst } from './minefield.ts';
import { useBrowser } from './visit.ts';

describeInBrowser('A board for speed players', () => {
  const visit = useBrowser();

  test("is classic, keeps its size of cell, shows the speed and takes Vim's keys", async () => {
    const page = await visit('settings');
    await page.getByLabel('Board look').selectOption('classic');
    await page.getByLabel('Cell size').selectOption('24');
    await page.getByLabel('Cursor keys').selectOption('vim');
    await page.getByLabel('Live 3BV/s').check();
    await page.evaluate((address) => {
      location.hash = `/${address}`;
    }, EASY);
    await openFirst(page);
    const cell = page.locator('#cell-0');
    const place = await cell.boundingBox();
    expect(place.width).toBe(24);

    await page.keyboard.press('h');
    await page.locator(`#cell-${FIRST - 1}.cursor`).waitFor();
    await page.getByRole('button', { name: '3BV/s' }).click();
    await page.getByText('3BV/s is your speed').waitFor();
    expect(await cell.boundingBox()).toEqual(place);
    await expectAccessible(page, '.board.classic');

    await page.keyboard.press('r');
    await page.getByText('Press again').waitFor();
  });
});
