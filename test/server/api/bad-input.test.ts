import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { type Random, seededRandom } from '../../../src/core/random.ts';
import { LIMITS } from '../../../src/protocol/limits.ts';
import type { RouteName } from '../../../src/protocol/routes.ts';
import { type Device, type Parts, refusalOf, turnOf } from '../../support/api.ts';
import { describeOnEachEngine } from '../../support/databases.ts';
import { withAda } from '../../support/leaderboard.ts';
import { minesRecord, setRecord } from '../../support/records.ts';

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
  'x'.repeat(5000),
];
const NUMBERS = [-1, 0, 0.5, 81, 65_024, 2 ** 31, 2 ** 53 - 1, 2 ** 63, 1e308];
const VALUES = [...TEXTS, ...NUMBERS, null, undefined, true, [], [[]], {}, { toString: 0 }];

const oneOf = <T>(items: T[], random: Random) => items[random.below(items.length)];

/** A copy with one value, at any depth, made strange. */
function spoiled(value: unknown, random: Random): unknown {
  const keys = typeof value === 'object' ? Object.keys(value ?? {}) : [];
  if (keys.length === 0 || random.below(10) === 0) return oneOf(VALUES, random);
  const key = oneOf(keys, random);
  const copy = Array.isArray(value) ? [...value] : { ...(value as object) };
  return Object.assign(copy, { [key]: spoiled(Object(value)[key], random) });
}

function withOddText(fields: Parts['query'], random: Random): Record<string, string> {
  const key = oneOf(Object.keys({ ...fields }), random);
  return { ...fields, [key]: oneOf(TEXTS, random) } as Record<string, string>;
}

/** A sound request of each route that takes any input. */
async function soundRequests(ada: Device): Promise<[RouteName, Parts][]> {
  const mines = await ada.start({ game: 'mines', level: 'easy' });
  const set = await ada.start();
  const query = {
    board: 'daily',
    deal: 'safe',
    period: '30d',
    day: '2030-01-01',
    page: 1,
    limit: 5,
  };
  const room = { game: 'set', mode: 'race', level: 'easy', variant: 'ultra', isListed: true };
  const params = await ada.ask('openRoom', { body: room });
  const settings = { ...room, closesAt: Date.parse('2030-03-02') };
  return [
    ['addGuest', { body: { name: 'Bo' } }],
    ['quickMatch', { body: room }],
    ['openRoom', { body: settings }],
    ['room', { params }],
    ['changeRoom', { params, body: { id: 'id', settings } }],
    ['move', { params, body: { id: 'id', action: { type: 'claim', cards: [0, 1, 2] } } }],
    ['roomRecord', { params: { ...params, round: '1', player: '1' } }],
    ['ratings', { params: { game: 'set', mode: 'race' }, query: { page: 1, limit: 5 } }],
    ['join', { body: { name: 'Bo', device: 'browser' } }],
    ['rename', { body: { name: 'Ada' } }],
    ['link', { body: { name: 'Ada', code: 'ABCD-EFGH', device: 'terminal' } }],
    ['recover', { body: { name: 'Ada', phrase: 'apple '.repeat(8), token: 'a'.repeat(32) } }],
    ['revoke', { params: { id: 'id' } }],
    ['record', { params: { id: 'id' } }],
    ['game', { params: { id: 'id' } }],
    ['upload', { body: minesRecord() }],
    ['upload', { body: setRecord({ level: 'puzzle' }) }],
    ['ranking', { params: { game: 'mines', level: 'medium' }, query }],
    ['takeTurn', turnOf(mines, { type: 'open', cell: 0 }, { type: 'chord', cell: 1 })],
    ['takeTurn', turnOf(set, { type: 'pick', card: 0 }, { type: 'claim', cards: [0, 1, 2] })],
    ['startGame', { body: { game: 'mines', level: 'easy', deal: 'safe', daily: false } }],
  ];
}

describeOnEachEngine('bad input', (fresh) => {
  it('answers spoiled requests with a plain cause, and never with a fault', async () => {
    const { ada } = await withAda(await fresh(), { rateFactor: 1000 });
    const random = seededRandom('bad input');
    for (const [name, sound] of await soundRequests(ada)) {
      for (const _ of range(sound.body || sound.query ? 120 : 30)) {
        const parts = { ...sound };
        if (name === 'takeTurn') {
          const { turn } = await ada.ask('game', sound);
          parts.body = { ...(sound.body as object), turn };
        }
        if (parts.body) parts.body = spoiled(parts.body, random);
        else if (parts.query && random.below(4) > 0) parts.query = withOddText(parts.query, random);
        else parts.params = withOddText(parts.params, random);
        const answer = await ada.refusal(name, parts);
        expect(answer, JSON.stringify([name, parts])).toMatch(/^(200 |4\d\d [a-z-]+: [ -~]+$)/);
      }
    }
  });

  it('refuses bodies that are not JSON, too deep or too large', async () => {
    const { fetch, ada } = await withAda(await fresh());
    async function post(body: string, headers = {}) {
      const authorization = `Bearer ${ada.token}`;
      const init = { method: 'POST', body, headers: { authorization, ...headers } };
      return refusalOf(await fetch('/api/v1/records', init));
    }
    for (const body of ['', '{"a":', '\0']) expect(await post(body)).toMatch(/^400 .*not JSON/);
    expect(await post('['.repeat(100_000) + ']'.repeat(100_000))).toMatch(/^422/);
    const large = ' '.repeat(LIMITS.bodyBytes + 1);
    expect(await post(large)).toMatch(/^413 too-large/);
    expect(await post(large, { 'content-length': `${large.length}` })).toMatch(/^413 too-large/);
  });
});
