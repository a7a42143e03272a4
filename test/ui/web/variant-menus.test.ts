import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { CARDS } from './card-table.ts';
import { countOf, PHONE, press, textOf, useBrowser } from './visit.ts';

const follow = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true }).click();
const width = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth);

describeInBrowser('Choosing a variant in a browser', () => {
  const visit = useBrowser();

  test('it is one step from home, explained before its first deal only, and left for the list', async () => {
    const page = await visit('', PHONE);
    await follow(page, /^Variants/);
    await countOf(page, '.variant .card-row').toBe(12);
    await textOf(page, 'h2').toBe('Gentle\nTricky\nFierce');
    expect(await width(page)).toBe(360);

    await follow(page, /^Ghost, +Easy/);
    await countOf(page, '.introduction .completed-pair').toBe(3);
    expect(page.url()).not.toContain('game=');
    await press(page, 'Start');
    await page.locator(CARDS).first().waitFor();
    await page.keyboard.press('?');
    await textOf(page, 'h1').toBe('How to play Set: Ghost');
    expect(await width(page)).toBe(360);
    await page.goBack();
    await follow(page, 'How to play');
    await textOf(page, 'h1').toBe('How to play Set: Ghost');
    await page.goBack();

    await follow(page, 'Variants');
    await countOf(page, '#variant-ghost :focus').toBe(1);
    await page.keyboard.press('Enter');
    await page.locator(CARDS).first().waitFor();

    for (const address of ['how/set/nonesuch', 'variants/mines', 'set/nonesuch_easy']) {
      await page.goto(`./#/${address}`);
      await textOf(page, 'h1').toBe('Nothing here');
      await follow(page, 'Home');
      await page.locator('.games').waitFor();
    }
  });

  test('no game starts while its script is on its way, or if that never comes', async () => {
    const page = await visit('');
    await page.route('**/set-play-*.js', () => undefined);
    const asking = page.waitForRequest('**/set-play-*.js');
    await page.click('a[href="#/set/easy"]');
    await asking;
    await textOf(page, '.waiting').toMatch(/Loading/);
    await follow(page, 'Home');
    await page.unrouteAll({ behavior: 'ignoreErrors' });

    await page.route('**/set-play-*.js', (route) => route.abort());
    await page.reload();
    await page.click('a[href="#/set/easy"]');
    await textOf(page, 'main').toMatch(/could not be loaded/);
    await follow(page, 'Home');
    await page.locator('.games').waitFor();
    expect(await page.locator('.save').count()).toBe(0);
  });
});
