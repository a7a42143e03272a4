import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { InputError } from '../../core/result.ts';
import { parseJson } from '../../core/schema.ts';
import { MAX_GAME_BYTES } from '../../games/record-file.ts';
import type { History } from '../../history/history.ts';
import type { SpotHost } from '../../protocol/spot-host.ts';
import { securityHeaders, webFiles } from '../web-files.ts';
import { historyCalls } from './history-calls.ts';
import { roomServerRoutes } from './room-server-routes.ts';

/** The largest game, and room for what is sent with it. */
export const MAX_BODY_BYTES = MAX_GAME_BYTES + 1024;

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/**
 * A hosted copy that once had this address would go on answering from its cache, with a history
 * of its own. The browser fetches this as its update, and the page then comes from the server.
 */
const RETIRING_WORKER = `
addEventListener('install', () => skipWaiting());
addEventListener('activate', async () => {
  await registration.unregister();
  for (const page of await clients.matchAll()) page.navigate(page.url.split('#')[0]);
});
`;

/** Any site can aim a browser at loopback, or point a name of its own there. */
const ownPagesOnly: MiddlewareHandler = async (context, next) => {
  const { host = '', origin } = context.req.header();
  const isOwn = LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
  return isOwn ? next() : context.text('this server answers only its own pages', 403);
};

/** The web app on one player's own history. It knows no password, so keep it on loopback. */
export function localApp(history: History, webFolder: string, rooms?: SpotHost): Hono {
  const app = new Hono();
  app.use(securityHeaders, ownPagesOnly);
  app.use(
    '/api/*',
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError: (context) => context.text('the game is too large', 413),
    }),
  );
  for (const [method, call] of Object.entries(historyCalls(history))) {
    app.post(`/api/history/${method}`, async (context) => {
      const result = await call(parseJson(await context.req.text()));
      return context.json(result ?? null);
    });
  }
  if (rooms) app.route('/api/room-server', roomServerRoutes(rooms));
  app.get('/sw.js', (context) =>
    context.body(RETIRING_WORKER, 200, { 'Content-Type': 'text/javascript' }),
  );
  app.route('/', webFiles(webFolder, 'local'));
  app.onError((error, context) =>
    context.text(error.message, error instanceof InputError ? 400 : 500),
  );
  return app;
}
