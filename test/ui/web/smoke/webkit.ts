import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { LOOPBACK } from '../../../../src/server/listen.ts';
import { freshHome } from '../../../support/command.ts';
import { freePort } from '../../../support/free-port.ts';
import { type BrowserUnderTest, findProgram } from './driver.ts';

const PROGRAM = process.env.DEDUCE_WEBKIT || findProgram('WebKitWebDriver');
const isHere = process.env.DEDUCE_WEBKIT || (PROGRAM && findProgram('Xvfb'));
const ELEMENT_ID = 'element-6066-11e4-a52e-4f735466cecf';

/** WebKitGTK by plain WebDriver. It cannot run headless, so Xvfb gives it a screen. */
export const webkit: BrowserUnderTest = {
  name: 'WebKit',
  missing: isHere ? undefined : 'install the packages webkit2gtk-driver and xvfb',

  async start({ host }) {
    const url = await startDriver(await startScreen());
    const proxy = { proxyType: 'manual', httpProxy: host, sslProxy: host };
    const capabilities = { alwaysMatch: { proxy } };
    const { sessionId } = await post(`${url}/session`, { capabilities });
    const session = `${url}/session/${sessionId}`;
    onTestFinished(async () => void (await fetch(session, { method: 'DELETE' })));

    const element = async (value: string) => {
      const found = await post(`${session}/element`, { using: 'css selector', value });
      return `${session}/element/${found[ELEMENT_ID]}`;
    };
    return {
      open: (address) => post(`${session}/url`, { url: address }),
      reload: () => post(`${session}/refresh`),
      evaluate: (expression) =>
        post(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: async (selector) => post(`${await element(selector)}/click`),
      type: async (selector, text) => post(`${await element(selector)}/value`, { text }),
    };
  },
};

async function post(url: string, body = {}) {
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
  return value;
}

/** Gives the name of a display that no other program has. */
async function startScreen(): Promise<string> {
  const flags = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'];
  const screen = await startProgram('Xvfb', flags);
  const [number] = await once(screen.stdout, 'data');
  return `:${String(number).trim()}`;
}

async function startDriver(display: string): Promise<string> {
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: freshHome(), DISPLAY: display };
  await startProgram(PROGRAM, [`--host=${LOOPBACK}`, `--port=${port}`], env);
  const url = `http://${LOOPBACK}:${port}`;
  await expect.poll(async () => (await fetch(`${url}/status`)).ok).toBe(true);
  return url;
}

async function startProgram(program: string, flags: string[], env = process.env) {
  const child = spawn(program, flags, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  await once(child, 'spawn');
  onTestFinished(() => void child.kill());
  return child;
}
