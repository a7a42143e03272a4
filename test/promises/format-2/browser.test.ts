// What the web app of the release with variants and lessons stored in a phone's browser.
import { expect, test } from 'vitest';
import { describeInBrowser } from '../../support/browser.ts';
import { PHONE } from '../../ui/web/visit.ts';
import { restoreStorage, usePages } from '../frozen-browser.ts';
import { exportGames, press, readCards, readSetting } from '../pages.ts';
import { frozenJson, frozenText } from './fixtures.ts';

const expected = frozenJson('browser.json');

describeInBrowser("a browser's storage", () => {
  const newPage = usePages();

  test('keeps its games, attempts, settings, save and way of holding a board', async () => {
    const page = await newPage(PHONE);
    await restoreStorage(page, frozenJson('indexed-db.json'), expected.localStorage);
    const exported = await exportGames(page, 'Export with lessons and drills');
    expect(exported).toBe(frozenText('browser-export.jsonl'));
    for (const [label, value] of Object.entries(expected.settings)) {
      expect(await readSetting(page, label), label).toBe(value);
    }

    await page.goto('./#/');
    await page.getByRole('link', { name: expected.listed }).click();
    await press(page, 'Resume');
    await expect.poll(() => readCards(page)).toEqual(expected.cards);

    await page.goto('./#/mines/expert');
    await page.getByRole('button', { name: 'Flag', pressed: true }).waitFor();
    await page.goto(expected.position);
    await page.getByRole('gridcell', { name: '2, column 2, row 3' }).waitFor();
    await page.getByRole('button', { name: expected.zoom }).waitFor();
  });
});
