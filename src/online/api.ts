import { plainText, quoted } from '../core/plain-text.ts';
import { InputError, UserFacingError } from '../core/result.ts';
import { readJson } from '../core/schema.ts';
import { DAY_MS } from '../protocol/days.ts';
import { LIMITS } from '../protocol/limits.ts';
import {
  type Answer,
  API_ROOT,
  ROUTES,
  type Route,
  type RouteName,
  type Sent,
} from '../protocol/routes.ts';
import { failure, UNKNOWN_TOKEN } from '../protocol/wire.ts';

const PATIENCE_MS = 10_000;
const REDIRECTS = [301, 302, 303, 307, 308];
const LONGEST_ADDRESS_SHOWN = 100;

/** A server, and who is calling it. */
export interface Connection {
  url: string;
  token?: string;
  /** Cuts off the calls under way. */
  signal?: AbortSignal;
  /** Called when the server does not know the token. Gives what to tell the player. */
  signOut?(): Promise<string>;
}

/** A call that was refused, or that got no sensible answer. */
export class LeaderboardError extends UserFacingError {
  /** The server's own name for a refusal. Without one, the trouble may well pass. */
  readonly code: string | undefined;
  readonly status: number | undefined;
  readonly retryAfterMs: number | undefined;

  constructor(message: string, response?: Response, code?: string) {
    super(message);
    this.code = code;
    this.status = response?.status;
    this.retryAfterMs = delayOf(response?.headers.get('Retry-After'));
  }

  /** Whether the device has been revoked, or its player deleted or banned. */
  get shutsOut(): boolean {
    return this.code === UNKNOWN_TOKEN || this.code === 'banned';
  }

  get isTemporary(): boolean {
    return this.code === undefined || this.status === 429 || (this.status ?? 0) >= 500;
  }
}

/** A server's address as people type or paste it, in the one spelling that is stored. */
export function parseServerUrl(typed: string): string {
  const text = typed.trim();
  // Only what is plainly on this machine or its own network is taken to have no TLS.
  const isNearby = /^(localhost|[\d.]+|\[.+\]|[\w-]+(\.local)?)(:\d+)?(\/|$)/i.test(text);
  const whole = text.includes('://') ? text : `${isNearby ? 'http' : 'https'}://${text}`;
  const url = urlOf(whole);
  if (!url || !/^https?:$/.test(url.protocol) || url.username) {
    throw new InputError(`${quoted(typed)} is not a web address, such as https://games.example.`);
  }
  return url.origin + url.pathname.replace(/\/(index\.html)?$/, '');
}

function urlOf(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

export async function call<Name extends RouteName>(
  connection: Connection,
  name: Name,
  request: Sent<Name>,
): Promise<Answer<Name>> {
  const route: Route = ROUTES[name];
  const { response, text } = await exchange(connection, route, request).catch(() => {
    throw noAnswer(connection, route);
  });
  if (!response.ok) throw await failureOf(connection, response, text);
  const answer = route.answer.safeParse(route.content ? text : readJson(text));
  if (!answer.success) throw badAnswer(connection, response);
  return answer.data as Answer<Name>;
}

/** Opens a route that answers with a stream. It lasts until the connection's signal cuts it off. */
export async function openStream<Name extends RouteName>(
  connection: Connection,
  name: Name,
  request: Sent<Name>,
  headers: Record<string, string>,
): Promise<ReadableStream<Uint8Array>> {
  const route: Route = ROUTES[name];
  const response = await send(connection, route, request, headers).catch(() => {
    throw noAnswer(connection, route);
  });
  if (!response.ok) throw await failureOf(connection, response, await textOf(response));
  const isStream = response.headers.get('Content-Type')?.startsWith('text/event-stream');
  if (!isStream || !response.body) throw badAnswer(connection, response);
  return response.body;
}

function noAnswer({ url }: Connection, { isForRooms }: Route): LeaderboardError {
  const what = isForRooms ? 'server' : 'leaderboard';
  return new LeaderboardError(`The ${what} at ${url} does not answer.`);
}

async function failureOf(connection: Connection, response: Response, text: string) {
  if (isRedirect(response)) return redirected(connection, response);
  const refusal = failure.safeParse(readJson(text)).data?.error;
  if (!refusal) return badAnswer(connection, response);
  const signedOut = refusal.code === UNKNOWN_TOKEN ? await connection.signOut?.() : undefined;
  return new LeaderboardError(signedOut ?? refusal.message, response, refusal.code);
}

export function badAnswer({ url }: Connection, response?: Response): LeaderboardError {
  const status = response && !response.ok ? ` (HTTP ${response.status})` : '';
  return new LeaderboardError(`The answer from ${url} is not a leaderboard's${status}.`, response);
}

/** A browser hides a redirect's status, and where it leads. */
function isRedirect({ type, status }: Response): boolean {
  return type === 'opaqueredirect' || REDIRECTS.includes(status);
}

function redirected({ url }: Connection, response: Response): LeaderboardError {
  const [target = ''] = plainText(response.headers.get('Location') ?? '').split(API_ROOT);
  const where = target && target.length <= LONGEST_ADDRESS_SHOWN ? `to ${target}` : 'elsewhere';
  const message = `The address ${url} redirects ${where}, and Deduce follows no redirects.`;
  return new LeaderboardError(message, response);
}

interface Parts {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
}

function send({ url, token, signal }: Connection, route: Route, parts: Parts, extra = {}) {
  const path = route.path.replace(/\{(\w+)\}/g, (_, key) =>
    encodeURIComponent(`${parts.params?.[key]}`),
  );
  const address = new URL(url + API_ROOT + path);
  for (const [key, value] of Object.entries(parts.query ?? {})) {
    if (value !== undefined) address.searchParams.set(key, `${value}`);
  }
  const headers = new Headers(extra);
  if (token && route.token !== 'unused') headers.set('Authorization', `Bearer ${token}`);
  if (route.body) headers.set('Content-Type', 'application/json');
  return fetch(address, {
    method: route.method,
    headers,
    body: route.body && JSON.stringify(parts.body),
    // Following one would take the token or the record to another server.
    redirect: 'manual',
    signal,
  });
}

async function exchange(connection: Connection, route: Route, parts: Parts) {
  const { signal } = connection;
  signal?.throwIfAborted();
  const cutOff = new AbortController();
  const timer = setTimeout(() => cutOff.abort(), PATIENCE_MS);
  const underWay = signal && callsUnder(signal).add(cutOff);
  try {
    const response = await send({ ...connection, signal: cutOff.signal }, route, parts);
    return { response, text: await textOf(response) };
  } finally {
    clearTimeout(timer);
    underWay?.delete(cutOff);
  }
}

const callsBySignal = new WeakMap<AbortSignal, Set<AbortController>>();

/** The calls that a signal cuts off. A listener for each would make Node warn of a leak. */
function callsUnder(signal: AbortSignal): Set<AbortController> {
  const known = callsBySignal.get(signal);
  if (known) return known;
  const calls = new Set<AbortController>();
  signal.addEventListener('abort', () => {
    for (const each of calls) each.abort();
  });
  callsBySignal.set(signal, calls);
  return calls;
}

/** Empty for a body that is far longer than any true answer. */
async function textOf(response: Response): Promise<string> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let text = '';
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    text += decoder.decode(part.value, { stream: true });
    if (text.length > 2 * LIMITS.bodyBytes) {
      await reader?.cancel();
      return '';
    }
  }
  return text;
}

/** Retry-After is a number of seconds, or a date. */
function delayOf(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const delayMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return delayMs > 0 ? Math.min(delayMs, DAY_MS) : undefined;
}

export function isRefusal(error: unknown, code: string): boolean {
  return error instanceof LeaderboardError && error.code === code;
}
