import { zipSync } from 'fflate';
import { test } from 'vitest';
import { replays } from '../../games/mines/formats/fixtures.ts';
import { describeInBrowser } from '../../support/browser.ts';
import { countOf, drop, textOf, useBrowser } from './visit.ts';

describeInBrowser('importing on the web', () => {
  const visit = useBrowser();

  test('a dropped zip is imported like a folder', async () => {
    const page = await visit('');
    const files = { ...Object.fromEntries(replays()), 'notes.txt': Buffer.from('Notes') };
    await drop(page, 'games.zip', zipSync(files));
    await textOf(page, '.notices').toContain('1 game, 12 already here, 1 other file passed over');
  });

  test('a dropped deal is played', async () => {
    const page = await visit('');
    await drop(page, 'deal.txt', Buffer.from('3x2x1, no-guess from column 1, row 1\n..*\n...'));
    await countOf(page, '.play .board .covered').toBe(6);
  });
});
