import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DataFile } from '../../../src/history/sqlite/data-file.ts';
import { SqliteHistory } from '../../../src/history/sqlite/sqlite-history.ts';
import { LOOPBACK, listen } from '../../../src/server/listen.ts';
import { localApp } from '../../../src/server/local/app.ts';
import { describeInBrowser, WEB_BUILD } from '../../support/browser.ts';
import { deckStartingWith, TWENTY_WITH_NO_SET } from '../../support/cards.ts';
import { freshHome } from '../../support/command.ts';
import { seededSet } from '../../support/seeded.ts';
import { saveSetGame } from '../terminal/saved-game.ts';
import {
  CARDS,
  clickCards,
  PICKED,
  PUZZLE,
  readTable,
  solvePuzzle,
  UNTIMED,
} from './card-table.ts';
import { counter, countOf, PHONE, press, textOf, useBrowser } from './visit.ts';

/** No seed is known that leads to 21 cards, so this serves a saved game whose deck is stacked. */
async function serveCrowdedGame(): Promise<string> {
  const home = freshHome();
  await saveSetGame(home, deckStartingWith(TWENTY_WITH_NO_SET));
  const file = new DataFile(join(home, 'deduce.db'), console.warn);
  const app = localApp(new SqliteHistory(file), WEB_BUILD);
  const { url, server } = await listen(app, { host: LOOPBACK, port: 0, orNext: false });
  onTestFinished(() => {
    server.close();
    file.close();
  });
  return url;
}

describeInBrowser('Set in a browser', () => {
  const visit = useBrowser();

  test('the puzzle is won with the mouse', async () => {
    const page = await visit(PUZZLE);
    await solvePuzzle(page);
    await textOf(page, '.result').toMatch(/You win/);
    await press(page, 'Restart');
    await counter(page, 'Sets').toBe('0 of 6');
  });

  test('the whole deck is won by keyboard alone, while the cards move', async () => {
    const page = await visit(UNTIMED, { reducedMotion: 'no-preference' });
    for (const { cards } of seededSet('untimed').turns) {
      const { keys } = await readTable(page);
      await page.keyboard.type(cards?.map((card) => keys.get(card)).join('') ?? '+');
    }
    await textOf(page, '.result').toMatch(/You win.*Wrong sets0/s);
  });

  test('a timed game is lost when the time runs out', async () => {
    const page = await visit('settings');
    await page.getByLabel('Hard limit').fill('1');
    await page.keyboard.press('Tab');
    await page.getByRole('link', { name: 'Deduce' }).click();
    await page.click('a[href="#/set/hard"]');
    await textOf(page, '.result').toMatch(/You lose.*Time ran out/s);
  });

  test('giving up shows a set', async () => {
    const page = await visit(PUZZLE);
    await page.keyboard.press('x');
    await textOf(page, '.result').toMatch(/held 6 sets/);
    await countOf(page, `${CARDS}.shown`).toBe(3);
  });

  test('a card is picked on pointer-down, or by Enter', async () => {
    const page = await visit(UNTIMED);
    await page.locator(CARDS).first().hover();
    await page.mouse.down();
    await countOf(page, PICKED).toBe(1);
    await page.mouse.up();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await countOf(page, PICKED).toBe(2);
  });

  test('a wrong set is explained, and a hint picks a card', async () => {
    const page = await visit(UNTIMED);
    const { keys, sets } = await readTable(page);
    const stranger = [...keys.keys()].find((card) => !sets[0].includes(card));
    await clickCards(page, [...sets[0].slice(1), stranger]);
    await textOf(page, '.message').toMatch(/^Not a set: two/);
    await press(page, 'Hint');
    await counter(page, 'Hints').toBe('4');
    await countOf(page, PICKED).toBe(1);
  });

  test('shortcuts are left to the browser, and capitals and AZERTY still pick', async () => {
    const page = await visit(UNTIMED);
    const isTaken = (key: object) =>
      page.evaluate(
        (init) => !dispatchEvent(new KeyboardEvent('keydown', { ...init, cancelable: true })),
        key,
      );
    for (const modifier of ['ctrlKey', 'altKey', 'metaKey'])
      expect(await isTaken({ key: 'r', code: 'KeyR', [modifier]: true })).toBe(false);
    await countOf(page, PICKED).toBe(0);
    expect(await isTaken({ key: 'A', code: 'KeyQ' })).toBe(true);
    await countOf(page, `${PICKED}[aria-keyshortcuts=Q]`).toBe(1);
  });

  test('a pause takes the cards out of the page', async () => {
    const page = await visit(UNTIMED);
    const table = await readTable(page);
    await press(page, 'Pause');
    await countOf(page, '.card, .card-face').toBe(0);
    await page.keyboard.press('Enter');
    await expect.poll(() => readTable(page)).toEqual(table);
  });

  test('21 cards fit a phone, uncovered and with no scrolling', async () => {
    const page = await visit('', { ...PHONE, baseURL: await serveCrowdedGame() });
    await page.getByRole('link', { name: 'Continue' }).tap();
    await press(page, 'Resume');
    await countOf(page, CARDS).toBe(12);
    await page.keyboard.type('+++');
    await countOf(page, CARDS).toBe(21);
    const message = await page.locator('.message').boundingBox();
    for (const card of await page.locator(CARDS).all()) {
      const { x, y, width, height } = await card.boundingBox();
      expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
      expect(x + width).toBeLessThanOrEqual(360);
      expect(y + height).toBeLessThanOrEqual(640);
      expect(height).toBeGreaterThanOrEqual(44);
      expect(y + height <= message.y || y >= message.y + message.height).toBe(true);
    }
    const size = await page
      .locator('html')
      .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    expect(size).toEqual([360, 640]);
  });
});
