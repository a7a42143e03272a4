import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** For every answer of a server that has the web app on it. */
export const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: SELF,
    // A player may have joined a leaderboard on any host.
    connectSrc: [...SELF, 'http:', 'https:'],
    imgSrc: [...SELF, 'data:'],
    objectSrc: NONE,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  xFrameOptions: 'DENY',
  referrerPolicy: 'same-origin',
  // That is for whoever provides the TLS to decide.
  strictTransportSecurity: false,
});

/** The built web app, with a meta tag that tells it which kind of server it is on. */
export function webFiles(folder: string, host: 'local' | 'leaderboard' | 'rooms'): Hono {
  const app = new Hono();
  app.get('*', async (context, next) => {
    await next();
    // An asset has a hash of its content in its name.
    const isAsset = context.res.ok && context.req.path.startsWith('/assets/');
    context.header('Cache-Control', isAsset ? 'max-age=31536000, immutable' : 'no-cache');
  });
  app.on('GET', ['/', '/index.html'], async (context) => {
    const page = await readFile(join(folder, 'index.html'), 'utf8');
    const tag = `<meta name="deduce-host" content="${host}" />`;
    return context.html(page.replace('</head>', `${tag}</head>`));
  });
  app.get('*', serveStatic({ root: folder }));
  return app;
}
