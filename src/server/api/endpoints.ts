import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { InputError } from '../../core/result.ts';
import { parse, parseJson } from '../../core/schema.ts';
import { ROUTES, type Route, type RouteName } from '../../protocol/routes.ts';
import { authenticate, type Caller } from '../accounts/accounts.ts';
import type { RecentCallers } from '../accounts/recent-callers.ts';
import { ApiError, cutShort } from '../api-error.ts';
import type { Store } from '../database/store.ts';
import { RESPONSE_ALREADY_SENT } from '../listen.ts';
import { addressOf } from './address.ts';
import { answerWithFile, answerWithJson } from './answer.ts';
import { type Cost, extraRequests } from './cost.ts';
import { EventStream } from './event-stream.ts';
import type { Call, Handlers } from './handlers.ts';
import type { Limiter } from './rates.ts';

/** Beside the rates of all requests, these count against those of the same names. */
const JOINS: RouteName[] = ['join', 'link', 'recover'];
const ENTRIES: RouteName[] = ['upload', 'startGame', 'startRound', 'quickMatch'];
/** What these begin lasts, so they never go by what is remembered of a token. */
const ARRIVALS: RouteName[] = ['openRoom', 'quickMatch', 'joinRoom', 'roomEvents'];

type Handler = (request: object, caller: Caller | undefined, call: Call) => Promise<unknown>;

export interface EndpointServices {
  store: Store;
  callers: RecentCallers;
  limit: Limiter;
  proxies: number;
}

/** Every route: counted against its rates, authenticated, checked, and then handled. */
export function endpoints(
  handlers: Handlers,
  { store, callers, limit, proxies }: EndpointServices,
): Hono {
  function identify(name: RouteName, token: string | undefined): Promise<Caller> {
    const route: Route = ROUTES[name];
    if (!route.isForRooms) return authenticate(store, token);
    return ARRIVALS.includes(name) ? callers.check(token) : callers.recall(token);
  }

  async function admit(
    context: Context,
    name: RouteName,
    address: string,
  ): Promise<Caller | undefined> {
    await limit.count('address', address);
    if (JOINS.includes(name)) await limit.count('joins', address);
    if (name === 'addGuest') await limit.count('guests', address);

    const token = /^Bearer +(\S+)$/i.exec(context.req.header('authorization') ?? '')?.[1];
    const use: Route['token'] = ROUTES[name].token;
    if (use === 'unused' || (use === 'optional' && !token)) return undefined;
    const caller = await identify(name, token);
    await limit.count('player', caller.playerId);
    if (ENTRIES.includes(name)) await limit.count('entries', caller.playerId);
    return caller;
  }

  /** Counts the cost against both rates, and throws if it uses either up. */
  async function charge(cost: Cost, address: string, caller: Caller | undefined): Promise<void> {
    const requests = extraRequests(cost);
    if (requests === 0) return;
    await Promise.all([
      limit.count('address', address, requests),
      caller && limit.count('player', caller.playerId, requests),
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
      const call = { address, cost, openStream: () => streamOf(context) };
      try {
        const result = await (handlers[name] as Handler)(request, caller, call);
        if (route.content === 'text/event-stream') return RESPONSE_ALREADY_SENT;
        const sent = route.content ? `${result}` : JSON.stringify(result);
        // A room's view is at hand, and a script that has no stream must ask for it often.
        if (name !== 'room') cost.characters = sent.length;
        return route.content ? answerWithFile(sent, route.content) : answerWithJson(sent);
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

function streamOf({ req, env }: Context): ReturnType<Call['openStream']> {
  if (req.method === 'HEAD') throw new InputError('a stream is asked for with GET');
  const lastId = /^\d{1,9}$/.exec(req.header('last-event-id') ?? '')?.[0];
  const stream = new EventStream((env as HttpBindings).outgoing);
  return { stream, lastSeq: lastId === undefined ? undefined : Number(lastId) };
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
