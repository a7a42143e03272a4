import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { CARDS, PICKED } from './card-table.ts';
import { countOf, useBrowser } from './visit.ts';

describeInBrowser('A first game in a browser', () => {
  const visit = useBrowser();

  test('waits for no schemas and no lessons', async () => {
    const page = await visit('');
    // What is fetched seconds later, once the page has settled, holds up nobody.
    await page.addInitScript(() => {
      const later = setTimeout;
      window.setTimeout = (work, delayMs, ...rest) =>
        delayMs >= 1000 ? 0 : later(work, delayMs, ...rest);
    });
    const fetched: string[] = [];
    await page.reload({ waitUntil: 'commit' });
    page.on('request', (request) => fetched.push(request.url()));
    await page.locator('a[href="#/set/untimed"]').click();
    await page.locator(CARDS).first().click();
    await countOf(page, PICKED).toBe(1);
    expect(fetched.join()).toContain('set-play');
    expect(fetched.filter((url) => /schema|checked-rows|teaching|task/.test(url))).toEqual([]);
  });
});
