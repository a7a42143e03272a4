import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';

/** The little that the smoke test asks of a browser. Clicks and keys are real input. */
export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<Value>(expression: string): Promise<Value>;
  click(selector: string): Promise<unknown>;
  type(selector: string, text: string): Promise<unknown>;
}

export interface BrowserUnderTest {
  name: string;
  /** How to get it, if it is not here. */
  missing?: string;
  /** Starts it until the test ends, with a new profile, and with every request sent to the proxy. */
  start(proxy: URL): Promise<Driver>;
}

export function findProgram(...names: string[]): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** One property of every element that matches. */
export function read(browser: Driver, selector: string, property: string): Promise<string[]> {
  const elements = `document.querySelectorAll(${JSON.stringify(selector)})`;
  return browser.evaluate(`Array.from(${elements}, (element) => element.${property})`);
}

export function textOf(browser: Driver, selector: string) {
  return expect.poll(async () => (await read(browser, selector, 'textContent')).join('\n'));
}

export function appearing(browser: Driver, selector: string): Promise<void> {
  return expect.poll(() => read(browser, selector, 'id'), { message: selector }).not.toEqual([]);
}
