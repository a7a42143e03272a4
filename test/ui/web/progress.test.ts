import { expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { describeInBrowser } from '../../support/browser.ts';
import { foreignRecord } from '../../support/replays.ts';
import { countOf, drop, press, textOf, useBrowser } from './visit.ts';

describeInBrowser('Progress on the web', () => {
  const visit = useBrowser();

  test('an import asks whose it is, and then has charts, advice and a table', async () => {
    const own = range(6).map((seed) => ({
      ...foreignRecord('<b>Ann', { seed: `${seed}`, msPerMove: 3000 }),
      input: { wasted: { open: 90 } },
    }));
    const lines = [...own, foreignRecord('Bob', { msPerMove: 10 })].map((game) =>
      JSON.stringify(game),
    );
    const page = await visit('');
    await drop(page, 'games.jsonl', Buffer.from(lines.join('\n')));
    await page.getByLabel('<b>Ann').check();
    await textOf(page, '.figures').toMatch(/Played\s*6/);
    await page.reload();
    await press(page, 'Done');
    await page.getByRole('img', { name: 'Chart: Time, win by win' }).locator('canvas').waitFor();

    await page.getByRole('button', { name: 'Result' }).click();
    await textOf(page, '.past-games tbody tr:first-child').toContain('Bob');
    await page.reload();
    const remove = page.getByRole('button', { name: 'Delete the game' }).first();
    await remove.click();
    await textOf(page, '.notices').toContain('Press again to delete');
    await countOf(page, '.outcome').toBe(7);
    await remove.press('Enter');
    await countOf(page, '.outcome').toBe(6);

    await page.getByRole('link', { name: 'Where the time goes' }).click();
    await textOf(page, '.advice > li:first-child').toMatch(
      /Wasted clicks.*540 clicks changed nothing/,
    );
    await page.getByRole('link', { name: 'Watch' }).first().click();
    await page.getByRole('region', { name: 'Replay' }).waitFor();
  });

  test("one game is no trend, and Home leads to each game's own statistics", async () => {
    const page = await visit('');
    const lines = ['Ann', 'Bob'].map((name) => JSON.stringify(foreignRecord(name)));
    await drop(page, 'games.jsonl', Buffer.from(lines.join('\n')));
    await page.getByLabel('Ann').check();
    await textOf(page, '.figures').toMatch(/Played\s*1/);
    await page.locator('.folds').waitFor();
    await countOf(page, '.chart').toBe(0);

    await page.goto('./#/');
    await page.getByRole('link', { name: 'Statistics of Set' }).click();
    await textOf(page, 'main').toContain('You have finished none of that game yet.');
    await page.goBack();
    await page.getByRole('link', { name: 'Statistics of Minesweeper' }).click();
    await textOf(page, '.figures').toMatch(/Played\s*1/);
  });

  test('an import leaves a game in play alone, and asks its question in Progress', async () => {
    const page = await visit('set/untimed');
    await page.locator('button.card').first().waitFor();
    const lines = ['Ann', 'Bob'].map((name) => JSON.stringify(foreignRecord(name)));
    await drop(page, 'games.jsonl', Buffer.from(lines.join('\n')));
    await textOf(page, 'body').toContain('Imported 2 games');
    expect(page.url()).toContain('set/untimed');
    await page.goto('./#/progress');
    await page.getByRole('button', { name: 'Done' }).waitFor();
  });
});
