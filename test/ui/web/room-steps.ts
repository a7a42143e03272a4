import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { press } from './visit.ts';

export const SCORES = '.scores li';

export async function choose(page: Page, ...labels: string[]): Promise<void> {
  for (const label of labels) await page.getByLabel(label, { exact: true }).check();
}

/** From the Together page. Gives the room's link. */
export async function openRoom(page: Page, name: string, ...choices: string[]): Promise<string> {
  await page.getByText('New room').click();
  await page.getByLabel('Your name').fill(name);
  await choose(page, ...choices);
  await press(page, 'Open the room');
  return page.getByLabel('Link to this room').inputValue();
}

export async function giveName(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.locator('.scores .you').waitFor();
}

export function scoreOf(page: Page, name: string) {
  return expect.poll(() =>
    page.locator(`${SCORES}:has(bdi:text-is("${name}")) > strong`).textContent(),
  );
}

export async function pressTwice(page: Page, name: string): Promise<void> {
  const button = page.getByRole('button', { name, exact: true });
  await button.click({ trial: true });
  const before = await button.boundingBox();
  await button.click();
  // The second press goes where the first did.
  await page.mouse.move(before.x + before.width / 2, before.y + before.height / 2);
  await page.locator('.asking:hover').click();
}

/** A headless browser's tabs are never hidden. */
export function setHidden(page: Page, isHidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}
