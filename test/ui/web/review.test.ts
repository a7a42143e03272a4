import { expect, test } from 'vitest';
import { MBF, replays } from '../../games/mines/formats/fixtures.ts';
import { describeInBrowser } from '../../support/browser.ts';
import { cellName, clickCell, EASY, mines, openFirst } from './minefield.ts';
import { countOf, drop, press, textOf, useBrowser } from './visit.ts';

describeInBrowser('reviews on the web', () => {
  const visit = useBrowser();

  test('a loss is reviewed from its end screen, and tried again from the fatal move', async () => {
    const page = await visit(EASY);
    await openFirst(page);
    await clickCell(page, mines[0]);
    await page.getByText('Review this game').click();
    await page.getByText('See the result').click();
    await page.getByRole('button', { name: 'Same board' }).waitFor();
    await page.goBack();
    await page.getByText('lost the game').first().click();
    await countOf(page, '.replay .hint-safe').toBe(1);
    await press(page, 'Odds');
    await countOf(page, '.chance').toBeGreaterThan(0);
    await page.getByLabel('Speed').selectOption('2');
    await press(page, 'Analyze');
    await page.locator('.brushes').waitFor();
    await page.goBack();
    await countOf(page, '.replay .chance').toBeGreaterThan(0);
    expect(await page.getByLabel('Speed').inputValue()).toBe('2');
    await press(page, 'Try from here');
    await page.locator('.play').waitFor();
    await cellName(page, mines[0]).toMatch(/^covered/);
    await countOf(page, '.board .open').toBeGreaterThan(8);
  });

  test("a dropped replay plays, with its mouse's path and its player's name as text", async () => {
    const page = await visit('');
    await drop(page, 'GAME.AVF', replays('<i>Ana</i>')[0][1]);
    await textOf(page, 'h1').toContain('by <i>Ana</i>');
    await countOf(page, '.lead a').toBe(0);
    await page.getByLabel('Speed').selectOption('8');
    await press(page, 'Play');
    await textOf(page, '.replay small').toBe('0:03 of 0:03, move 5 of 5');
    await countOf(page, '.trail').toBe(1);
  });

  test('a dropped board is played, and a bad file is named', async () => {
    const page = await visit('');
    await drop(page, 'notes.txt', Buffer.from('my best games'));
    await textOf(page, '.notices').toContain('notes.txt: it is no replay');
    await drop(page, 'board.mbf', MBF);
    await countOf(page, '.play .board .covered').toBe(12);
    expect(page.url()).toContain('mines/4x3x2');
  });
});
