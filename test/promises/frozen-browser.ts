import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, serveBuild } from '../support/browser.ts';
import { restoreDatabase } from './indexed-db.ts';

/** Gives a suite one browser, and a way to open a page that has not yet run today's app. */
export function usePages() {
  let browser;
  let host;
  beforeAll(async () => {
    [browser, host] = await Promise.all([launchChromium(), serveBuild()]);
  });
  afterAll(async () => {
    await browser?.close();
    host?.close();
  });

  return async function newPage(device = {}) {
    const options = { baseURL: host.url, reducedMotion: 'reduce', serviceWorkers: 'block' };
    const page = await browser.newPage({ ...options, ...device });
    const errors = [];
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => errors.push(error));
    page.on('dialog', (dialog) => dialog.accept());
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    return page;
  };
}

export async function restoreStorage(page, dump, kept = {}) {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('./blank');
  await page.evaluate(restoreDatabase, dump);
  await page.evaluate((items) => void Object.assign(localStorage, items), kept);
}
