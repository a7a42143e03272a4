import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LIMITS } from '../../../src/protocol/limits.ts';
import { API_ROOT, ROUTES, type Route, type RouteName } from '../../../src/protocol/routes.ts';
import { SEEDS } from '../../stress/chance.ts';
import { Device, type Parts, refusalOf } from '../../support/api.ts';
import { describeOnEachEngine, freshSqlite } from '../../support/databases.ts';
import { withAda } from '../../support/leaderboard.ts';
import { startRooms } from '../../support/rooms.ts';
import { type SoundRequest, soundRequests } from './sound-requests.ts';

const TEXTS = [
  '',
  '\0',
  'a\0b',
  '\ud800',
  '\x1b[2J',
  '__proto__',
  'constructor',
  "'--",
  '%',
  '%00',
  '%ff',
  '-1',
  '1e400',
  '0000-01-01',
  '9999-12-31T23:59:59-23:59',
  'ultra_',
  '255x255x1',
  'x'.repeat(5000),
];
const NUMBERS = [-1, 0, 0.5, 81, 65_024, 2 ** 31, 2 ** 53 - 1, 2 ** 63, 1e308];
const OTHERS = [null, undefined, true, [], [[]], {}, { toString: 0 }];

const oddText = fc.oneof(fc.constantFrom(...TEXTS, ...NUMBERS.map(String)), fc.string());
const oddValue = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom<unknown>(...TEXTS, ...NUMBERS, ...OTHERS) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
);
/** A header can hold nothing else. */
const oddHeader = oddText.filter((text) => /^[ -~]*$/.test(text));

const ALL_ROUTES = Object.entries(ROUTES) as [RouteName, Route][];
const PLAIN_REFUSAL = /^4\d\d [a-z-]+: \P{Cc}+$/u;
const RUNS_FOR_EACH_PLACE = 3;

type Path = string[];

/** The place of a value and of all within it. Of a list, the first few items do for the rest. */
function placesIn(value: unknown, path: Path): Path[] {
  const keys = typeof value === 'object' ? Object.keys(value ?? {}) : [];
  const looked = Array.isArray(value) ? keys.slice(0, 2) : keys;
  return [path, ...looked.flatMap((key) => placesIn(Object(value)[key], [...path, key]))];
}

function replaced(whole: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = Array.isArray(whole) ? [...whole] : { ...(whole as object) };
  return Object.assign(copy, { [key]: replaced(Object(whole)[key], rest, value) });
}

/** For each part of a request that its route reads, the odd things that could stand there. */
function waysToSpoil(route: Route, sound: Parts): fc.Arbitrary<[Path, unknown]>[] {
  const at = (arbitrary: fc.Arbitrary<unknown>) => (path: Path) =>
    fc.tuple(fc.constant(path), arbitrary);
  const fieldsOf = (part: string, fields = {}) => Object.keys(fields).map((key) => [part, key]);
  return [
    ...fieldsOf('params', route.params?.shape).map(at(oddText)),
    ...fieldsOf('query', route.query?.shape).map(at(oddText)),
    ...fieldsOf('headers', sound.headers).map(at(oddHeader)),
    ...(route.body ? placesIn(sound.body, ['body']) : []).map(at(oddValue)),
  ];
}

async function expectNoFault(ada: Device, name: RouteName, next: SoundRequest, seed: number) {
  const ways = waysToSpoil(ROUTES[name], await next());
  if (ways.length === 0) return;
  const isAnswered = fc.asyncProperty(fc.oneof(...ways), async ([path, value]) => {
    const response = await ada.send(name, replaced(await next(), path, value) as Parts);
    if (response.ok) await response.body.cancel();
    else expect(await refusalOf(response), name).toMatch(PLAIN_REFUSAL);
  });
  // A request may change the server, so a smaller one that is tried afterwards would prove nothing.
  const numRuns = RUNS_FOR_EACH_PLACE * (ways.length + 1);
  await fc.assert(isAnswered, { seed, numRuns, endOnFailure: true });
}

describeOnEachEngine('bad input', (fresh) => {
  it.each(SEEDS)('to any route gets a plain cause, and never a fault (seed %i)', async (seed) => {
    const server = await startRooms(await fresh(), { rateFactor: 1000 });
    const ada = await server.guest.join('Ada');
    const requests = await soundRequests(server, ada);
    // These two would leave the others with no room or game to be spoiled in.
    const last: RouteName[] = ['endRound', 'leaveRoom'];
    const names = [
      ...ALL_ROUTES.map(([name]) => name).filter((name) => !last.includes(name)),
      ...last,
    ];
    for (const [index, name] of names.entries()) {
      expect(requests[name], `${name} needs a sound request`).toBeDefined();
      // Only a stream needs a socket, and the rest are quicker without one.
      const caller = name === 'roomEvents' ? ada : ada.at({ fetch: server.fetchDirectly });
      for (const next of requests[name])
        await expectNoFault(caller, name, next, seed * 100 + index);
    }
    expect(server.logged.filter((line) => line.includes('failed'))).toEqual([]);
  });
});

it('refuses a body that is not JSON, and a token that is not known, on every route', async () => {
  const { fetch, ada } = await withAda(await freshSqlite());
  const authorization = `Bearer ${ada.token}`;
  for (const [name, { method, path, body, token }] of ALL_ROUTES) {
    if (token !== 'unused') {
      const stranger = new Device(fetch, 'unknown');
      expect(await stranger.refusal(name), name).toMatch(/^401 unknown-token/);
    }
    for (const text of body ? ['', '{"a":', '\0'] : []) {
      const init = { method, body: text, headers: { authorization } };
      const response = await fetch(API_ROOT + path.replace(/\{\w+\}/g, 'a'), init);
      expect(await refusalOf(response), name).toMatch(/^400 .*not JSON/);
    }
  }
});

it('refuses a body that is too deep or too large', async () => {
  const { fetch, ada } = await withAda(await freshSqlite(), { rateFactor: 10 });
  async function post(path: string, body: string, headers = {}) {
    const authorization = `Bearer ${ada.token}`;
    const init = { method: 'POST', body, headers: { authorization, ...headers } };
    return refusalOf(await fetch(API_ROOT + path, init));
  }
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  expect(await post('/records', deep)).toMatch(/^422/);
  expect(await post('/rooms', deep)).toMatch(/^400/);
  const large = ' '.repeat(LIMITS.bodyBytes + 1);
  for (const headers of [{}, { 'content-length': `${large.length}` }]) {
    expect(await post('/records', large, headers)).toMatch(/^413 too-large/);
  }
});
