import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import type { SetDeal } from '../../../src/games/set/types.ts';
import type { SetVariant } from '../../../src/games/set/variants/variants.ts';
import { DataFile } from '../../../src/history/sqlite/data-file.ts';
import { SqliteHistory } from '../../../src/history/sqlite/sqlite-history.ts';
import { LOOPBACK, listen } from '../../../src/server/listen.ts';
import { localApp } from '../../../src/server/local/app.ts';
import { WEB_BUILD } from '../../support/browser.ts';
import { freshHome } from '../../support/command.ts';
import { saveSetGame } from '../terminal/saved-game.ts';

/** No seed is known that leads to the largest tables, so this serves a saved game whose deck is stacked. */
export async function serveSavedGame(deal: SetDeal, variant?: SetVariant): Promise<string> {
  const home = freshHome();
  await saveSetGame(home, deal, variant);
  const file = new DataFile(join(home, 'deduce.db'), console.warn);
  const app = localApp(new SqliteHistory(file), WEB_BUILD);
  const { url, server } = await listen(app, { host: LOOPBACK, port: 0, orNext: false });
  onTestFinished(() => {
    server.close();
    file.close();
  });
  return url;
}

/** Every card is large enough to tap and clear of the message, which is whole, and nothing scrolls. */
export async function expectToFitPhone(page: Page): Promise<void> {
  const message = await page.locator('.message').boundingBox();
  const cards = await page
    .locator('button.card')
    .evaluateAll((all) =>
      all.map((card) => ({ ...card.getBoundingClientRect().toJSON(), height: card.clientHeight })),
    );
  expect(cards.length).toBeGreaterThan(0);
  for (const { left, top, right, bottom, height } of cards) {
    expect(Math.min(left, top)).toBeGreaterThanOrEqual(0);
    expect(right).toBeLessThanOrEqual(360);
    expect(bottom).toBeLessThanOrEqual(message.y);
    expect(height).toBeGreaterThanOrEqual(44);
  }
  const scrolled = (selector: string) =>
    page.locator(selector).evaluate((box) => [box.scrollWidth, box.scrollHeight]);
  expect(await scrolled('html')).toEqual([360, 640]);
  expect((await scrolled('.message'))[1]).toBeLessThanOrEqual(Math.ceil(message.height));
}
