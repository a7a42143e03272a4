import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import type { Logger } from 'pino';
import { InputError } from '../../core/result.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { API_ROOT } from '../../protocol/routes.ts';
import { ApiError, cutShort, notFound } from '../api-error.ts';
import { isOutage } from '../database/open.ts';
import type { Referee } from '../referee/referee.ts';
import type { LiveRooms } from '../rooms/live-rooms.ts';
import { securityHeaders, webFiles } from '../web-files.ts';
import { answer } from './answer.ts';
import { endpoints } from './endpoints.ts';
import { type Handlers, leaderboardHandlers } from './handlers.ts';
import { openApiDocument } from './openapi.ts';
import { Limiter } from './rates.ts';
import { roomHandlers } from './room-handlers.ts';
import { StreamCounts } from './stream-counts.ts';

export interface AppOptions {
  webFolder: string;
  version: string;
  log: Logger;
  /** How many proxies stand in front of the server. */
  proxies: number;
  rateFactor: number;
}

const OUTAGE_RETRY_SECONDS = 2;
const MOVE_PATH = /\/(turns|moves)$/;

/** The web app and the leaderboard's API. */
export function leaderboardApp(rooms: LiveRooms, referee: Referee, options: AppOptions): Hono {
  return appOf(
    'leaderboard',
    rooms,
    leaderboardHandlers(rooms.store, referee, rooms.callers),
    options,
  );
}

/** The web app, and of the API only the routes of rooms. */
export function roomsApp(rooms: LiveRooms, options: AppOptions): Hono {
  return appOf('rooms', rooms, {}, options);
}

function appOf(
  kind: 'leaderboard' | 'rooms',
  rooms: LiveRooms,
  otherHandlers: Handlers,
  options: AppOptions,
): Hono {
  const { store, callers } = rooms;
  const { log, proxies, rateFactor } = options;
  const limit = new Limiter(store, rateFactor);
  const streams = new StreamCounts(rateFactor);
  const handlers = {
    ...otherHandlers,
    ...roomHandlers(rooms, { limit, streams, isTemporary: kind === 'rooms' }),
  };
  const app = new Hono();
  app.use(async (context, next) => {
    const startedAt = performance.now();
    await next();
    const { method, path } = context.req;
    const { status } = context.res;
    // Moves and reads would drown all else. Headers and bodies hold tokens, and are never logged.
    const isRoutine =
      status < 400 && (method === 'GET' || method === 'OPTIONS' || MOVE_PATH.test(path));
    const ms = Math.round(performance.now() - startedAt);
    log[isRoutine ? 'debug' : 'info']({ method, path, status, ms }, 'request');
  });
  app.options('/api/*', cors({ maxAge: 7200 }));
  app.use('/api/*', limitBody);

  app.get('/livez', () => answer({ ok: true }));
  app.get('/healthz', async () => {
    await store.db.selectFrom('schema_versions').select('version').execute();
    return answer({ ok: true });
  });
  // Making it would take a good part of a server's start, and few ever ask for it.
  let document: object | undefined;
  app.get('/api/openapi.json', () => {
    document ??= openApiDocument(options.version, (name) => name in handlers);
    return answer(document);
  });
  app.route(API_ROOT, endpoints(handlers, { store, callers, limit, proxies }));
  // The routes above never come this far.
  app.use(securityHeaders);
  app.route('/', webFiles(options.webFolder, kind));

  app.notFound(() => refuse(notFound('route')));
  app.onError((error) => {
    if (error instanceof ApiError) return refuse(error);
    if (error instanceof InputError) return refuse(new ApiError(400, 'bad-request', error.message));
    log.error({ err: error }, 'request failed');
    if (!isOutage(error)) return refuse(new ApiError(500, 'fault', 'The server has a fault.'));
    const message = 'The database is out of reach for now.';
    return refuse(new ApiError(503, 'unavailable', message, OUTAGE_RETRY_SECONDS));
  });
  return app;
}

function refuse({ status, code, message, retryAfterSeconds }: ApiError): Response {
  const headers: Record<string, string> = {};
  if (retryAfterSeconds) headers['Retry-After'] = `${retryAfterSeconds}`;
  if (status === 401) headers['WWW-Authenticate'] = 'Bearer';
  return answer({ error: { code, message } }, status, headers);
}

function tooLarge(): never {
  throw new ApiError(413, 'too-large', `A request has at most ${LIMITS.bodyBytes} bytes.`);
}

const limitStream = bodyLimit({ maxSize: LIMITS.bodyBytes, onError: tooLarge });

/** Node holds a body to its stated length, so only one with none needs a costly web stream. */
const limitBody: MiddlewareHandler = async (context, next) => {
  const length = context.req.header('content-length');
  if (Number(length) > LIMITS.bodyBytes) tooLarge();
  if (length || context.req.method === 'GET') return next();
  await limitStream(context, async () => {}).catch((error: unknown) => {
    throw error instanceof ApiError ? error : cutShort();
  });
  return next();
};
