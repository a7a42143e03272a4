import { expect, test } from 'vitest';
import { replays } from '../../games/mines/formats/fixtures.ts';
import { describeInBrowser } from '../../support/browser.ts';
import { expectAccessible } from './axe.ts';
import { countOf, drop, press, textOf, useBrowser } from './visit.ts';

describeInBrowser('the analysis board on the web', () => {
  const visit = useBrowser();

  test('a dropped position is proved and drawn on, and a reload keeps it', async () => {
    const page = await visit('analysis');
    await page.locator('.board').waitFor();
    await drop(page, 'position.txt', Buffer.from('5x2x2\n.....\n11211'));
    await textOf(page, '.verdict').toContain('There is a move');
    await countOf(page, '.notice').toBe(0);
    await press(page, 'Show why');
    await textOf(page, '.hint').toContain('Where to look');
    await press(page, 'Draw 8');
    await page.locator('#cell-5').click();
    await countOf(page, '#cell-5.fault').toBe(1);
    await expectAccessible(page, '.fault');
    expect(page.url()).toContain('#/analysis?board=5x2x2&rows=HHHHH-81211');
    await page.reload();
    await textOf(page, '.verdict').toContain('the 8 at column 1, row 2 cannot hold');
  });

  test('a moment of a replay is analyzed, and Back returns to it', async () => {
    const page = await visit('');
    await drop(page, 'game.avf', replays('Ana')[0][1]);
    await page.locator('.replay').waitFor();
    for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await textOf(page, '.replay .buttons small').toContain('move 2 of');
    const opened = await page.locator('.board .open').count();
    await press(page, 'Analyze');
    await countOf(page, '.analysis .board .open').toBe(opened);
    await page.goBack();
    await textOf(page, '.replay .buttons small').toContain('move 2 of');
  });
});
