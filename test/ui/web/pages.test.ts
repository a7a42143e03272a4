import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { CARDS, PUZZLE, solvePuzzle, UNTIMED } from './card-table.ts';
import { EASY, FIRST, opened, openFirst } from './minefield.ts';
import { counter, countOf, press, textOf, useBrowser } from './visit.ts';

describeInBrowser('the pages', () => {
  const visit = useBrowser();

  test('Back leaves a game, and Forward finds it as it was', async () => {
    const page = await visit('');
    await page.goto(page.url() + EASY);
    await openFirst(page);
    await page.goBack();
    await textOf(page, '.save').toMatch(/Continue Minesweeper, Easy/);
    await page.goForward();
    await press(page, 'Resume');
    await opened(page, FIRST);
  });

  test('the clock ticks by itself from the first cell, and again after a pause', async () => {
    const page = await visit(EASY);
    await openFirst(page);
    await counter(page, 'Time').not.toBe('0:00');
    await press(page, 'Pause');
    await page.locator('.paused').waitFor();
    const paused = await page.locator('.counters dd').last().textContent();
    await press(page, 'Resume');
    await counter(page, 'Time').not.toBe(paused);
  });

  test('a refused setting is called by its label', async () => {
    const page = await visit('settings');
    await page.getByLabel('Hints a game').fill('999');
    await page.keyboard.press('Tab');
    await textOf(page, 'main').toContain('Hints a game must be a whole number');
  });

  test('a hidden tab pauses', async () => {
    const page = await visit(UNTIMED);
    // A headless browser never hides a tab.
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await textOf(page, 'h2').toBe('Paused');
    await countOf(page, CARDS).toBe(0);
  });

  test.each([
    ['mines/3x3x9', /at most 8 mines/],
    ['chess/easy', /no such game/],
  ])('the address %s is refused with its reason', async (address, reason) => {
    await textOf(await visit(address), 'main').toMatch(reason);
  });

  test('an export is imported by another browser, past a bad line', async () => {
    const page = await visit(PUZZLE);
    await solvePuzzle(page);
    await press(page, 'Home');
    await page.getByRole('link', { name: 'Progress' }).click();
    await textOf(page, '.outcome').toMatch(/^won in/);
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
    const exported = await (await download.createReadStream()).toArray();

    const other = await visit('stats');
    const buffer = Buffer.concat([Buffer.from('<b>nonsense</b>\n'), ...exported]);
    await other
      .getByLabel('Import')
      .setInputFiles({ name: 'games.jsonl', mimeType: 'text/plain', buffer });
    await textOf(other, '.outcome').toBe(await page.textContent('.outcome'));
    expect(await other.textContent('main [role=status]')).toMatch(/games\.jsonl/);
  });
});
