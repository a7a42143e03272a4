import { expect } from 'vitest';
import type { SetView } from '../../src/games/set/types.ts';
import {
  type Answer,
  API_ROOT,
  ROUTES,
  type Route,
  type RouteName,
} from '../../src/protocol/routes.ts';
import type { GameState } from '../../src/protocol/wire.ts';
import { unfoundSets } from './cards.ts';

export type Fetch = (path: string, init?: RequestInit) => Response | Promise<Response>;

/** They are loosely typed, so that a test can send what a client should not. */
export interface Parts {
  params?: Record<string, string>;
  query?: Record<string, string | number>;
  body?: unknown;
  headers?: Record<string, string>;
}

/** One device of a leaderboard, which has joined if it has a token. */
export class Device {
  readonly fetch: Fetch;
  readonly token: string | undefined;

  constructor(fetch: Fetch, token?: string) {
    this.fetch = fetch;
    this.token = token;
  }

  /** The same device, at another server of the same database. */
  at(server: { fetch: Fetch }): Device {
    return new Device(server.fetch, this.token);
  }

  async send(name: RouteName, { params, query = {}, body, headers }: Parts = {}) {
    const route: Route = ROUTES[name];
    const path = route.path.replace(/\{(\w+)\}/g, (_, key) => `${params?.[key]}`);
    const search = new URLSearchParams(query as Record<string, string>);
    return this.fetch(`${API_ROOT}${path}?${search}`, {
      method: route.method,
      headers: { ...(this.token && { authorization: `Bearer ${this.token}` }), ...headers },
      body: route.body && JSON.stringify(body),
    });
  }

  /** Expects an answer that fits the route's schema, and gives it just as it was sent. */
  async ask<Name extends RouteName>(name: Name, parts?: Parts): Promise<Answer<Name>> {
    const response = await this.send(name, parts);
    const answer = await response.json();
    expect(response.status, JSON.stringify(answer)).toBe(200);
    ROUTES[name].answer.parse(answer);
    return answer as Answer<Name>;
  }

  /** The status, code and message of an answer, as one line. */
  async refusal(name: RouteName, parts?: Parts): Promise<string> {
    return refusalOf(await this.send(name, parts));
  }

  async join(name: string): Promise<Device> {
    return new Device(this.fetch, (await this.ask('join', { body: { name } })).token);
  }

  upload(record: unknown) {
    return this.ask('upload', { body: record });
  }

  ranking(query: Parts['query'] = {}, params = { game: 'set', level: 'untimed' }) {
    return this.ask('ranking', { params, query });
  }

  async rankedNames(...request: Parameters<Device['ranking']>): Promise<string[]> {
    return (await this.ranking(...request)).entries.map(({ name }) => name);
  }

  start(request: object = { game: 'set', level: 'untimed' }) {
    return this.ask('startGame', { body: request });
  }

  look({ id }: GameState) {
    return this.ask('game', { params: { id } });
  }

  play(state: GameState, ...actions: object[]) {
    return this.ask('takeTurn', turnOf(state, ...actions));
  }

  async winSet(start: GameState): Promise<GameState> {
    let state = start;
    while (!state.frame.outcome) state = await this.play(state, nextSetMove(state));
    return state;
  }
}

export async function refusalOf(response: Response): Promise<string> {
  const { error } = (await response.json()) as { error?: { code: string; message: string } };
  return `${response.status} ${error?.code}: ${error?.message}`;
}

export function turnOf({ id, turn }: GameState, ...actions: object[]): Parts {
  return { params: { id }, body: { turn, actions } };
}

export function nextSetMove({ frame }: GameState): object {
  const [cards] = unfoundSets(frame.view as SetView);
  return cards ? { type: 'claim', cards } : { type: 'more' };
}
