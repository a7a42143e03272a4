// Plain JavaScript, because the benchmarks use it too.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { chromium } from 'playwright-core';

/** The headless shell opens a page in less than half the time, so it comes first. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome.exe',
];
const FOLDERS = (process.env.PATH ?? '').split(delimiter);
const SUBFOLDER = '/games/deduce';

export const NO_CHROMIUM = 'install Chromium on PATH, or set DEDUCE_CHROMIUM to its program';

export const CHROMIUM =
  process.env.DEDUCE_CHROMIUM ||
  NAMES.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);

export const WEB_BUILD =
  process.env.DEDUCE_WEB_BUILD || fileURLToPath(new URL('../../dist/web', import.meta.url));

export function launchChromium() {
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
}

/** Serves a build as a static host would, in a subfolder. The address ends with a slash. */
export async function serveBuild(root = WEB_BUILD) {
  const rewriteRequestPath = (path) => path.slice(SUBFOLDER.length);
  const app = new Hono().use(`${SUBFOLDER}/*`, serveStatic({ root, rewriteRequestPath }));
  // Other tests share this process, and its own Response.
  const server = serve({
    fetch: app.fetch,
    hostname: '127.0.0.1',
    port: 0,
    overrideGlobalObjects: false,
  });
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUBFOLDER}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
