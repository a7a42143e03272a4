import { expect, test } from 'vitest';
import { exportedLines } from '../../history/sqlite/homes.ts';
import { describeInBrowser } from '../../support/browser.ts';
import { countOf, drop, press, textOf, useBrowser } from './visit.ts';

describeInBrowser('statistics and settings on the web', () => {
  const visit = useBrowser();

  test('Statistics follows a dropped import, and its list keeps its length', async () => {
    const page = await visit('stats');
    await textOf(page, 'main').toContain('No games yet');
    await drop(page, 'games.jsonl', Buffer.from(exportedLines(20).join('\n')));
    await countOf(page, '.outcome').toBe(15);
    await press(page, 'Show more');
    await countOf(page, '.outcome').toBe(20);
    await page.reload();
    await page.getByRole('link', { name: 'Review' }).last().click();
    await page.getByText('See the result').waitFor();
    await page.goBack();
    await countOf(page, '.outcome').toBe(20);
  });

  test('the whole list of saves stays open through a reload', async () => {
    const page = await visit('');
    for (const seed of ['a', 'b', 'c', 'd']) {
      await page.goto(`./#/set/untimed?seed=${seed}`);
      await page.waitForURL(/game=/);
      await page.goto('./#/');
      await page.locator('.home').waitFor();
    }
    await press(page, 'Saved games');
    await page.reload();
    await countOf(page, '.save').toBe(4);
  });

  test('a typed number is kept on Back, a bad one is not, and a reset asks first', async () => {
    const page = await visit('');
    const hints = page.getByLabel('Hints a game');
    await page.getByRole('link', { name: 'Settings' }).click();
    for (const typed of ['12', '345']) {
      await hints.selectText();
      await hints.pressSequentially(typed);
      await page.goBack();
      await page.locator('.home').waitFor();
      await page.goForward();
      expect(await hints.inputValue()).toBe('12');
    }
    await press(page, 'Reset all to their defaults');
    await textOf(page, '.notices').toContain('Press again');
    expect(await hints.inputValue()).toBe('12');
    await press(page, 'Reset all to their defaults');
    await expect.poll(() => hints.inputValue()).toBe('5');
  });

  test('with storage blocked every page says so, and a retry finds the games', async () => {
    const page = await visit('stats');
    await drop(page, 'games.jsonl', Buffer.from(exportedLines(1)[0]));
    await countOf(page, '.outcome').toBe(1);
    await page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    });
    await page.goto('./#/');
    await page.reload();
    await textOf(page, '.out-of-reach').toContain('Your saved games are out of reach');
    await page.getByRole('link', { name: 'Settings' }).click();
    await textOf(page, '.out-of-reach').toContain('Your saved settings are out of reach');
    await page.getByLabel('Sound').click();
    await textOf(page, '.notices').toContain('That change could not be saved');
    await page.getByRole('link', { name: 'Progress' }).click();
    await textOf(page, '.out-of-reach').toMatch(/history is out of reach.*blocking its storage/);
    expect(await page.textContent('main')).not.toContain('No games yet');

    await page.getByRole('button', { name: 'Try again' }).evaluate((button: HTMLElement) => {
      Reflect.deleteProperty(indexedDB, 'open');
      button.click();
    });
    await countOf(page, '.outcome').toBe(1);
    await countOf(page, '.out-of-reach').toBe(0);
  });
});
