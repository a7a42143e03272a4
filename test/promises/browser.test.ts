// What the first release's web app stored in IndexedDB, and how it wrote its games.
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.ts';
import { frozenJson, frozenText } from './fixtures.ts';
import { restoreStorage, usePages } from './frozen-browser.ts';
import { startFrozenServer } from './frozen-server.ts';
import {
  exportGames,
  play,
  press,
  readCards,
  readCells,
  readFigures,
  readSetting,
  reviewLink,
} from './pages.ts';
import { linesOf, withoutId, withoutTimes } from './written.ts';

const expected = frozenJson('browser.json');

describeInBrowser("a browser's database", () => {
  const newPage = usePages();

  /** A browser that holds the dump, and has not yet run today's app. */
  async function releasedBrowser() {
    const [page, server] = await Promise.all([newPage(), startFrozenServer()]);
    // The account is in the frozen server's database. Only that server's port has changed.
    const dump = JSON.parse(frozenText('indexed-db.json').replaceAll(expected.server, server));
    await restoreStorage(page, dump);
    return page;
  }

  test('keeps its settings, games, statistics, account and waiting upload', async () => {
    const page = await releasedBrowser();
    const uploads = [];
    page.on('request', (request) => {
      const isUpload = request.method() === 'POST' && request.url().endsWith('/records');
      if (isUpload) uploads.push(request.postDataJSON().id);
    });

    expect(await exportGames(page)).toBe(frozenText('browser-export.jsonl'));
    for (const [label, value] of Object.entries(expected.settings)) {
      expect(await readSetting(page, label), label).toBe(value);
    }

    await page.goto('./#/stats');
    for (const { level, figures, games } of expected.statistics) {
      await press(page, level);
      await expect.poll(() => readFigures(page)).toMatchObject(figures);
      for (const result of games) await page.getByText(result).waitFor();
    }

    await page.goto('./#/leaderboard');
    await page.getByText(`You are ${expected.name}`).waitFor();
    await page.getByRole('region', { name: 'Ranking' }).waitFor();
    await page.getByRole('link', { name: 'Your account' }).click();
    // Only the server knows of the other device, so the token still opens the account.
    await page.getByRole('button', { name: /^Revoke/ }).waitFor();
    expect(uploads).toEqual(expected.waiting);
  });

  test('continues each save from the same view to the same end', async () => {
    const page = await releasedBrowser();
    for (const { listed, cells, cards, counters, moves } of expected.saves) {
      await page.goto('./#/');
      await page.getByRole('link', { name: listed }).click();
      // A paused game shows its clock, which then stands still.
      await expect.poll(() => readFigures(page)).toMatchObject({ Time: listed.split('at ')[1] });
      await press(page, 'Resume');
      await expect.poll(() => readCells(page)).toBe(cells);
      await expect.poll(() => readCards(page)).toEqual(cards);
      // The release counted a puzzle's deck too, which is always empty.
      expect({ Deck: '0', ...(await readFigures(page)) }).toMatchObject(counters);
      for (const move of moves) await play(page, move);
      await reviewLink(page).waitFor();
    }

    const lines = linesOf(await exportGames(page));
    for (const { beginning, exported } of expected.saves) {
      // Up to its last saved move, a record keeps even its times.
      const line = lines.find((each) => each.startsWith(beginning));
      expect(withoutTimes(line ?? 'missing')).toBe(withoutTimes(exported));
    }
  });

  test('takes a game and its retry as the release wrote them', async () => {
    const { address, lose, retry, exported } = expected.retried;
    const page = await newPage();
    await page.goto(address);
    for (const move of lose) {
      await play(page, move);
      // What a later click means depends on the deal having been shown.
      await expect.poll(() => readCells(page)).toContain('blank');
    }
    await press(page, 'Same board');
    await page.getByRole('gridcell', { name: 'start here' }).waitFor();
    for (const move of retry) await play(page, move);
    await reviewLink(page).waitFor();
    const comparable = (lines) => lines.map(withoutId).map(withoutTimes);
    expect(comparable(linesOf(await exportGames(page)))).toEqual(comparable(exported));
  });
});
