import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { parse, parseJson } from '../../core/schema.ts';
import { ROUTES, type Route, type RouteName } from '../../protocol/routes.ts';
import { authenticate, type Caller } from '../accounts/accounts.ts';
import { cutShort } from '../api-error.ts';
import type { Store } from '../database/store.ts';
import { addressOf } from './address.ts';
import { answer } from './answer.ts';
import type { Handlers } from './handlers.ts';
import type { Limiter } from './rates.ts';

const JOINS: RouteName[] = ['join', 'link', 'recover'];
const ENTRIES: RouteName[] = ['upload', 'startGame'];

type Handler = (request: object, caller: Caller | undefined) => Promise<object>;

/** Every route: counted against its rates, authenticated, checked, and then handled. */
export function endpoints(store: Store, handlers: Handlers, limit: Limiter, proxies: number): Hono {
  async function admit(context: Context, name: RouteName): Promise<Caller | undefined> {
    const peer = (context.env as HttpBindings | undefined)?.incoming.socket.remoteAddress ?? '';
    const address = addressOf(peer, context.req.header('x-forwarded-for'), proxies);
    await limit('address', address);
    if (JOINS.includes(name)) await limit('joins', address);

    const token = /^Bearer +(\S+)$/i.exec(context.req.header('authorization') ?? '')?.[1];
    const use: Route['token'] = ROUTES[name].token;
    if (use === 'unused' || (use === 'optional' && !token)) return undefined;
    const caller = await authenticate(store, token);
    await limit('player', caller.playerId);
    if (ENTRIES.includes(name)) await limit('entries', caller.playerId);
    return caller;
  }

  const app = new Hono();
  for (const name of Object.keys(ROUTES) as RouteName[]) {
    const route: Route = ROUTES[name];
    app.on(route.method, route.path.replace(/\{(\w+)\}/g, ':$1'), async (context) => {
      const caller = await admit(context, name);
      const request = {
        params: route.params && parse(route.params, context.req.param()),
        query: route.query && parse(route.query, context.req.query()),
        body: route.body && (await bodyOf(context, name, route.body)),
      };
      return answer(await (handlers[name] as Handler)(request, caller));
    });
  }
  return app;
}

async function bodyOf(context: Context, name: RouteName, schema: NonNullable<Route['body']>) {
  const text = await context.req.text().catch(() => {
    throw cutShort();
  });
  const data = parseJson(text);
  // An upload meets its schema in its handler, which tells a bad record from one that is too new.
  return name === 'upload' ? data : parse(schema, data);
}
