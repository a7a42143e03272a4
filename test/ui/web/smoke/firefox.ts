import { launch } from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { freshHome } from '../../../support/command.ts';
import { type BrowserUnderTest, findProgram } from './driver.ts';

const PROGRAM = process.env.DEDUCE_FIREFOX || findProgram('firefox-esr', 'firefox');
const MANUAL_PROXY = 1;

/** Playwright drives only its own build of Firefox. Puppeteer drives any, by WebDriver BiDi. */
export const firefox: BrowserUnderTest = {
  name: 'Firefox',
  missing: PROGRAM ? undefined : 'install Firefox on PATH, or set DEDUCE_FIREFOX to its program',

  async start({ hostname, port }) {
    const browser = await launch({
      browser: 'firefox',
      executablePath: PROGRAM,
      env: { ...process.env, HOME: freshHome() },
      timeout: 90_000,
      extraPrefsFirefox: {
        'network.proxy.type': MANUAL_PROXY,
        'network.proxy.http': hostname,
        'network.proxy.http_port': Number(port),
        'network.proxy.ssl': hostname,
        'network.proxy.ssl_port': Number(port),
        'network.proxy.failover_direct': false,
      },
    });
    onTestFinished(() => browser.close());
    const [page] = await browser.pages();
    return {
      open: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
      click: (selector) => page.click(selector),
      type: (selector, text) => page.type(selector, text),
    };
  },
};
