import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, serveBuild } from '../../support/browser.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Runs in a page, so that its deals and exercises are the same in every run. A reload counts on. */
function countInsteadOfChance(): void {
  // Axe opens a blank page, which has no storage.
  if (location.protocol === 'about:') return;
  crypto.getRandomValues = (bytes) => {
    const count = Number(sessionStorage.chance ?? 0) + 1;
    sessionStorage.chance = count;
    bytes.set([count >> 8, count]);
    return bytes;
  };
}

/** Gives a suite one browser, and a way to open an address or a link in it as a new player. */
export function useBrowser({ isSeeded = false } = {}) {
  let browser: Browser;
  let host: Awaited<ReturnType<typeof serveBuild>>;
  beforeAll(async () => {
    [browser, host] = await Promise.all([launchChromium(), serveBuild()]);
  });
  afterAll(async () => {
    await browser?.close();
    host?.close();
  });

  return async (address: string, options: BrowserContextOptions = {}) => {
    const context = await browser.newContext({
      baseURL: host.url,
      viewport: { width: 1000, height: 700 },
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    });
    const errors: Error[] = [];
    context.setDefaultTimeout(20_000);
    context.on('weberror', (problem) => errors.push(problem.error()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    if (isSeeded) await context.addInitScript(countInsteadOfChance);
    const page = await context.newPage();
    await page.goto(address.startsWith('http') ? address : `./#/${address}`);
    await page.locator('main').waitFor();
    return page;
  };
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

export function countOf(page: Page, selector: string) {
  return expect.poll(() => page.locator(selector).count());
}

export function textOf(page: Page, selector: string) {
  return expect.poll(async () => (await page.locator(selector).allTextContents()).join('\n'));
}

export function counter(page: Page, label: string) {
  return textOf(page, `.counters dt:text-is("${label}") + dd`);
}

export async function centreOf(page: Page, selector: string) {
  const box = (await page.locator(selector).boundingBox()) ?? expect.fail(`${selector} is hidden`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touches, which Playwright itself offers only as taps. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send =
    (type: 'touchStart' | 'touchMove' | 'touchEnd') =>
    (...touchPoints: { x: number; y: number }[]) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
  /** Each touch has its time written on it, so that a busy machine cannot draw them apart. */
  const tapAt = async (point: { x: number; y: number }, atMs: number) => {
    const touch = (type: 'touchStart' | 'touchEnd', touchPoints: (typeof point)[], ms: number) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: ms / 1000 });
    await touch('touchStart', [point], atMs);
    await touch('touchEnd', [], atMs + 40);
  };
  return { down: send('touchStart'), move: send('touchMove'), up: send('touchEnd'), tapAt };
}

/** Call it before something comes up. Its function says whether that ignored presses as it came. */
export async function watchArrival(page: Page, selector: string) {
  await page.evaluate((wanted) => {
    window.guarded = new Promise((resolve) => {
      new MutationObserver(() => {
        const element = document.querySelector(wanted);
        if (element) resolve(getComputedStyle(element).pointerEvents === 'none');
      }).observe(document.body, { subtree: true, childList: true });
    });
  }, selector);
  return () => page.evaluate('guarded');
}

export function drop(page: Page, name: string, bytes: Uint8Array): Promise<void> {
  return page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(content)], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, [...bytes]] as const,
  );
}
