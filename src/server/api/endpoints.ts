import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { parse, parseJson } from '../../core/schema.ts';
import { ROUTES, type Route, type RouteName } from '../../protocol/routes.ts';
import { authenticate, type Caller } from '../accounts/accounts.ts';
import { ApiError, cutShort } from '../api-error.ts';
import type { Store } from '../database/store.ts';
import { addressOf } from './address.ts';
import { answerWithJson } from './answer.ts';
import type { Cost } from './cost.ts';
import { extraRequests } from './cost.ts';
import type { Handlers } from './handlers.ts';
import type { Limiter } from './rates.ts';

const JOINS: RouteName[] = ['join', 'link', 'recover'];
const ENTRIES: RouteName[] = ['upload', 'startGame'];

type Handler = (request: object, caller: Caller | undefined, cost: Cost) => Promise<object>;

/** Every route: counted against its rates, authenticated, checked, and then handled. */
export function endpoints(store: Store, handlers: Handlers, limit: Limiter, proxies: number): Hono {
  async function admit(
    context: Context,
    name: RouteName,
    address: string,
  ): Promise<Caller | undefined> {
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

  /** Counts the cost against both rates, and throws if it uses either up. */
  async function charge(cost: Cost, address: string, caller: Caller | undefined): Promise<void> {
    const requests = extraRequests(cost);
    if (requests === 0) return;
    await Promise.all([
      limit('address', address, requests),
      caller && limit('player', caller.playerId, requests),
    ]);
  }

  const app = new Hono();
  for (const name of Object.keys(handlers) as RouteName[]) {
    const route: Route = ROUTES[name];
    app.on(route.method, route.path.replace(/\{(\w+)\}/g, ':$1'), async (context) => {
      const peer = (context.env as HttpBindings | undefined)?.incoming.socket.remoteAddress ?? '';
      const address = addressOf(peer, context.req.header('x-forwarded-for'), proxies);
      const caller = await admit(context, name, address);
      const text = route.body ? await textOf(context) : '';
      await charge({ characters: text.length, movesReplayed: 0 }, address, caller);
      const request = {
        params: route.params && parse(route.params, context.req.param()),
        query: route.query && parse(route.query, context.req.query()),
        body: route.body && bodyOf(text, name, route.body),
      };
      const cost = { characters: 0, movesReplayed: 0 };
      try {
        const json = JSON.stringify(await (handlers[name] as Handler)(request, caller, cost));
        cost.characters = json.length;
        return answerWithJson(json);
      } finally {
        // The work is done, so it is the next request that is refused.
        await charge(cost, address, caller).catch((error: unknown) => {
          if (!(error instanceof ApiError)) throw error;
        });
      }
    });
  }
  return app;
}

function textOf(context: Context): Promise<string> {
  return context.req.text().catch(() => {
    throw cutShort();
  });
}

function bodyOf(text: string, name: RouteName, schema: NonNullable<Route['body']>) {
  const data = parseJson(text);
  // An upload meets its schema in its handler, which tells a bad record from one that is too new.
  return name === 'upload' ? data : parse(schema, data);
}
