import { test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { expectAccessible } from './axe.ts';
import { PUZZLE, solvePuzzle } from './card-table.ts';
import { clickCell, EASY, mines, openFirst } from './minefield.ts';
import { PHONE, press, useBrowser } from './visit.ts';

describeInBrowser('axe', () => {
  const visit = useBrowser();

  test.each([
    ['light', {}],
    ['dark', PHONE],
  ] as const)('finds nothing on any %s screen', async (colorScheme, device) => {
    const page = await visit('', { colorScheme, ...device });
    const home = page.url();
    const check = (screen: string) => expectAccessible(page, screen);

    await page.goto(home + EASY);
    await openFirst(page);
    await press(page, 'Odds');
    await page.locator('.chance').first().waitFor();
    await press(page, 'Hint');
    await check('.hint-area');
    await press(page, 'Next step');
    await check('.hint-clue');
    await clickCell(page, mines[0]);
    await check('.result.lost');
    await page.getByText('Review this game').click();
    await check('.moment');

    await page.goto(home + PUZZLE);
    await check('.table');
    await solvePuzzle(page);
    await check('.result.won');
    await page.getByText('Review this game').click();
    await check('.replay .table');
    await page.goto(home + PUZZLE);
    await press(page, 'Hint');
    await press(page, 'Pause');
    await check('.paused');

    await page.goto(home);
    await page.getByText('Custom board').click();
    await check('.save');
    for (const [address, screen] of [
      ['stats', '.outcome'],
      ['how/mines', 'h1:has-text("Minesweeper")'],
      ['leaderboard', '.account-form'],
      ['settings', '.switch'],
      ['how/set', '.card-row'],
      ['chess/easy', 'h1:text("Nothing here")'],
    ]) {
      await page.goto(home + address);
      await check(screen);
    }
  });
});
