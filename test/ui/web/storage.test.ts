import { UPGRADES } from '../../../src/ui/web/storage/browser-database.ts';
import { snapshotOf } from '../../../src/ui/web/storage/snapshot.ts';
import 'fake-indexeddb/auto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { summarize } from '../../../src/games/summary.ts';
import { TAKEN_OVER } from '../../../src/session/game-session.ts';
import { BrowserDatabase, DATABASE_NAME } from '../../../src/ui/web/storage/browser-database.ts';
import { BrowserHistory } from '../../../src/ui/web/storage/browser-history.ts';
import { describeInBrowser, serveBuild, WEB_BUILD } from '../../support/browser.ts';
import { freshHome } from '../../support/command.ts';
import { historyContract } from '../../support/history-contract.ts';
import { minesRecord } from '../../support/records.ts';
import { cellName, clear, clickCell, EASY, FIRST, mines, opened, openFirst } from './minefield.ts';
import { countOf, press, textOf, useBrowser } from './visit.ts';

const game = (id: string) => summarize(minesRecord({ id }));

function emptyHistory() {
  vi.stubGlobal('indexedDB', new IDBFactory());
  return new BrowserHistory(new BrowserDatabase());
}

historyContract('BrowserHistory', emptyHistory);

test('a write that fails half way leaves nothing', async () => {
  const history = emptyHistory();
  const unstorable = { ...game('bad'), summary: { ...game('bad').summary, id: undefined } };
  await expect(history.add([game('good'), unstorable])).rejects.toThrow();
  expect(await history.record('good')).toBeNull();
  expect(await history.record('bad')).toBeNull();
});

test('a snapshot answers as its history does, from one reading', async () => {
  const history = emptyHistory();
  const games = ['b', 'd', 'a', 'e', 'c'].map((id, index) => {
    const { record, summary } = game(id);
    const startedAt = `2025-01-0${3 - (index % 3)}T10:00:00.000Z`;
    return { record, summary: { ...summary, startedAt, level: id === 'e' ? 'hard' : 'easy' } };
  });
  await history.add(games);
  const { summary } = games[1];
  const pages = [{ limit: 9 }, { limit: 2, category: summary }, { limit: 9, before: summary }];
  const answersOf = (some) =>
    Promise.all([some.series(), ...pages.map((page) => some.summaries(page))]);
  const expected = await answersOf(history);
  const snapshot = await snapshotOf(history);
  const connect = vi.spyOn(history.database, 'connect');
  expect(await answersOf(snapshot)).toEqual(expected);
  expect(connect).not.toHaveBeenCalled();
});

test('of two connections that finish one game at once, one succeeds', async () => {
  const tabs = [emptyHistory(), new BrowserHistory(new BrowserDatabase())];
  const held = await Promise.all(
    tabs.map((tab, index) => tab.finish('one', `${index}`, game('one'))),
  );
  expect(held.toSorted()).toEqual([false, true]);
});

test('a newer release is let in, and then named', async () => {
  const history = emptyHistory();
  await history.add([game('kept')]);
  const newer = await openDB(DATABASE_NAME, UPGRADES.length + 1);
  await expect(history.add([game('late')])).rejects.toThrow('a newer release');
  expect(await newer.getAllKeys('records')).toEqual(['kept']);
});

const NEXT_RELEASE = [...UPGRADES, (database) => database.createObjectStore('later')];

test('an upgrade runs only the steps that are new, and keeps the games', async () => {
  await emptyHistory().add([game('kept')]);
  const upgraded = new BrowserDatabase(NEXT_RELEASE);
  expect(await new BrowserHistory(upgraded).record('kept')).toMatchObject({ id: 'kept' });
  expect([...(await upgraded.connect()).objectStoreNames]).toContain('later');
});

test('an old tab that will not let go is named, and the upgrade follows once it has', async () => {
  await emptyHistory().add([game('kept')]);
  const frozenTab = await openDB(DATABASE_NAME);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const history = new BrowserHistory(new BrowserDatabase(NEXT_RELEASE));
  const waiting = history.record('kept');
  vi.runAllTimers();
  vi.useRealTimers();
  await expect(waiting).rejects.toThrow('another tab');
  frozenTab.close();
  await expect.poll(() => history.record('kept')).toMatchObject({ id: 'kept' });
});

test('a spoiled row hides no other', async () => {
  const history = emptyHistory();
  const spoiled = game('spoiled');
  await history.add([game('good'), { ...spoiled, summary: { ...spoiled.summary, timeMs: 'x' } }]);
  expect(await history.summaries({ limit: 9 })).toMatchObject([{ id: 'good' }]);
});

test('persistent storage is asked for once there is a game to keep', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  onTestFinished(() => void vi.unstubAllGlobals());
  const history = emptyHistory();
  await history.finish('unplayed', 'me', null);
  expect(persist).not.toHaveBeenCalled();
  await history.finish('one', 'me', game('one'));
  await history.finish('two', 'me', game('two'));
  expect(persist).toHaveBeenCalledOnce();
});

/** How many rows one of the page's stores holds. */
function stored(page: Page, store: string) {
  const count = ([name, store]: string[]) =>
    new Promise((resolve) => {
      const opening = indexedDB.open(name);
      opening.onsuccess = () => {
        const counting = opening.result.transaction(store).objectStore(store).count();
        counting.onsuccess = () => resolve(counting.result);
        opening.result.close();
      };
    });
  return expect.poll(() => page.evaluate(count, [DATABASE_NAME, store]));
}

describeInBrowser('the hosted app', () => {
  const visit = useBrowser();

  async function newTab(page: Page, url: string) {
    const tab = await page.context().newPage();
    await tab.goto(url);
    return tab;
  }

  /** A page that is served by the service worker of a build of its own. */
  async function install(build = WEB_BUILD) {
    const host = await serveBuild(build);
    onTestFinished(host.close);
    const page = await visit('', { serviceWorkers: 'allow' });
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    return { host, page };
  }

  test('resumes a game after a reload', async () => {
    const page = await visit(EASY);
    await openFirst(page);
    await clickCell(page, mines[0], 'right');
    await stored(page, 'actions').toBe(2);
    await page.reload();
    await press(page, 'Resume');
    await opened(page, FIRST);
    await cellName(page, mines[0]).toMatch(/^flagged/);
  });

  test('keeps the games of two tabs', async () => {
    const first = await visit(EASY);
    await openFirst(first);
    const second = await newTab(first, first.url().replace(/#.*/, `#/${EASY}`));
    await openFirst(second);
    await Promise.all([clear(first), clear(second)]);
    await stored(first, 'records').toBe(2);
    await stored(first, 'saves').toBe(0);
  });

  test('hands a game to the later of two tabs', async () => {
    const first = await visit(EASY);
    await openFirst(first);
    await stored(first, 'actions').toBe(1);
    const second = await newTab(first, first.url());
    await press(second, 'Resume');
    await textOf(first, '.notices').toContain(TAKEN_OVER);
    await clear(second);
    await stored(first, 'records').toBe(1);
  });

  test('plays with storage blocked, and says so', async () => {
    const page = await visit(EASY);
    await page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    });
    await page.reload();
    await textOf(page, '.notices').toMatch(/cannot save.*blocking its storage/);
    await press(page, 'Dismiss');
    await clear(page);
    await countOf(page, 'main.ended').toBe(1);
  });

  test('plays from a subfolder with its host gone, and asks no other host', async () => {
    const { host, page } = await install();
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    const failures: string[] = [];
    page.on('requestfailed', (request) => failures.push(request.url()));
    const session = await page.context().newCDPSession(page);
    expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
    await session.send('Network.clearBrowserCache');
    host.close();

    await page.goto(`${host.url}?from=friend#/${EASY}`);
    await clear(page);
    await page.goto(`${host.url}?from=friend#/stats`);
    await textOf(page, 'h1').toBe('Progress');
    expect(requests).toContainEqual(expect.stringMatching(/woff2$/));
    expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
    expect(failures).toEqual([]);
  });

  test('lets an update wait, while the old release goes on working', async () => {
    const build = freshHome();
    cpSync(WEB_BUILD, build, { recursive: true });
    const { host, page } = await install(build);
    await page.goto(`${host.url}#/${EASY}`);
    await openFirst(page);

    // The next release has dropped the chunk of Progress, from the host and from its cache list.
    const chunk = readdirSync(join(build, 'assets')).find((name) =>
      /^progress-page.*js$/.test(name),
    );
    renameSync(join(build, `assets/${chunk}`), join(build, 'assets/next.js'));
    const worker = join(build, 'sw.js');
    writeFileSync(worker, readFileSync(worker, 'utf8').replace(`${chunk}`, 'next.js'));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');

    await clear(page);
    await page.goto(`${host.url}#/stats`);
    await textOf(page, 'h1').toBe('Progress');
  });
});
