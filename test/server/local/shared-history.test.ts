import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { LOOPBACK, listen } from '../../../src/server/listen.ts';
import { gamesIn } from '../../history/sqlite/homes.ts';
import { describeInBrowser, serveBuild, WEB_BUILD } from '../../support/browser.ts';
import { converse, freshHome, run } from '../../support/command.ts';
import { seededMines } from '../../support/seeded.ts';
import {
  cellName,
  clear,
  clickCell,
  EASY,
  FIRST,
  mines,
  openFirst,
} from '../../ui/web/minefield.ts';
import { countOf, press, textOf, useBrowser } from '../../ui/web/visit.ts';
import { startWeb } from './web-command.ts';

describeInBrowser('deduce web', () => {
  const visit = useBrowser();
  const newPage = () => visit('', { serviceWorkers: 'allow' });

  test('a game begun in the terminal is won in the browser', async () => {
    const home = freshHome();
    const { args } = seededMines('easy', 'no-guess', FIRST);
    await run(args, { home, input: `${FIRST + 1}\nF${mines[0] + 1}\n` });
    const page = await newPage();
    const complaints: string[] = [];
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    await page.goto((await startWeb({ home })).url);
    await page.getByRole('link', { name: 'Continue' }).click();
    await press(page, 'Resume');
    await cellName(page, mines[0]).toMatch(/^flagged/);
    await clear(page);
    await expect.poll(() => gamesIn(home)).toMatchObject([{ outcome: 'won' }]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
    // A breach of the content security policy would be among these.
    expect(complaints).toEqual([]);
  });

  test('a game begun in the browser continues in the terminal', async () => {
    const home = freshHome();
    const page = await newPage();
    await page.goto(`${(await startWeb({ home })).url}#/${EASY}`);
    await openFirst(page);
    await clickCell(page, mines[0], 'right');
    await page.getByRole('link', { name: 'Home' }).click();
    await countOf(page, '.save').toBe(1);
    const terminal = await converse([], { home });
    expect(await terminal.answer('c')).toContain('Paused');
    expect(await terminal.answer('')).toContain(`Flags left: ${mines.length - 1}`);
  });

  test('play goes on, with a notice, once the server has stopped', async () => {
    const web = await startWeb();
    const page = await newPage();
    await page.goto(`${web.url}#/${EASY}`);
    await openFirst(page);
    await web.stop();
    await clickCell(page, mines[0], 'right');
    await cellName(page, mines[0]).toMatch(/^flagged/);
    await textOf(page, '.notices').toContain('has stopped');
  });

  test('a hosted copy that had the same address gives way', async () => {
    const hosted = await serveBuild();
    onTestFinished(hosted.close);
    const page = await newPage();
    await page.goto(hosted.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    hosted.close();
    await page.goto((await startWeb({}, ['--no-open', '--port', new URL(hosted.url).port])).url);
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.getRegistrations()))
      .toEqual([]);
  });

  test('a hosted copy that would answer in its place is retired', async () => {
    const app = new Hono().use(serveStatic({ root: WEB_BUILD }));
    const { server, url } = await listen(app, { host: LOOPBACK, port: 0 });
    const close = () => server.close().closeAllConnections();
    onTestFinished(close);
    const page = await newPage();
    await page.goto(url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    close();
    await startWeb({}, ['--no-open', '--port', new URL(url).port]);
    await page.reload();
    await page.locator('meta[name="deduce-host"]').waitFor({ state: 'attached' });
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  });
});
