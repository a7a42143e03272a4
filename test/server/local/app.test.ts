import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { summarize } from '../../../src/games/summary.ts';
import { bestBesides } from '../../../src/history/history.ts';
import { LOOPBACK, listen } from '../../../src/server/listen.ts';
import { localApp, MAX_BODY_BYTES } from '../../../src/server/local/app.ts';
import { historyCalls } from '../../../src/server/local/history-calls.ts';
import { httpHistory } from '../../../src/ui/web/storage/http-history.ts';
import { openHistory } from '../../history/histories.ts';
import { freshHome, run } from '../../support/command.ts';
import { historyContract } from '../../support/history-contract.ts';
import { minesRecord } from '../../support/records.ts';
import { startWeb } from './web-command.ts';

const HOST = 'localhost:3815';
const record = minesRecord();

/** The app on a tiny build, which lies beside the database. Its requests use no socket. */
function setUp() {
  const home = freshHome();
  const folder = join(home, 'web');
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), '<head></head>');
  writeFileSync(join(folder, 'assets', 'app.js'), 'play();');
  const { history } = openHistory(home);
  const started: string[] = [];
  const start = async (reach: string) => `http://127.0.0.1:${3819 + started.push(reach)}`;
  const app = localApp(history, folder, { start });
  const get = (path: string, host = HOST) => app.request(path, { headers: { host } });
  const post = (method: string, body: unknown, headers = {}) =>
    app.request(`/api/history/${method}`, {
      method: 'POST',
      headers: { host: HOST, ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  return { app, history, get, post, started };
}

async function serve(port = 0, orNext = false) {
  const { server, url } = await listen(setUp().app, { host: LOOPBACK, port, orNext });
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  return { origin: new URL(url).origin, port: Number(new URL(url).port), close };
}

historyContract('httpHistory', async () => httpHistory((await serve()).origin));

test('an import larger than one request arrives whole', async () => {
  const padding = 'x'.repeat(MAX_BODY_BYTES / 4);
  const games = range(5).map((index) => summarize({ ...record, id: `game-${index}`, padding }));
  expect(await httpHistory((await serve()).origin).add(games)).toBe(5);
});

test('the client names a server that has stopped', async () => {
  const { origin, close } = await serve();
  close();
  await expect(httpHistory(origin).savedGames()).rejects.toThrow('has stopped');
});

test.each(['other.test', 'localhost.other.test', '127.0.0.1.other.test:3815', ''])(
  'the Host "%s" is refused',
  async (host) => {
    const { get, post } = setUp();
    expect((await get('/', host)).status).toBe(403);
    expect((await post('savedGames', {}, { host })).status).toBe(403);
  },
);

test.each(['http://other.test', 'http://localhost:3816', 'null'])(
  'the Origin %s changes nothing',
  async (origin) => {
    const { post, history } = setUp();
    expect((await post('setPreferences', { theme: 'dark' }, { origin })).status).toBe(403);
    await post('setPreferences', { hints: 0 }, { origin: `http://${HOST}` });
    expect(await history.preferences()).toEqual({ hints: 0 });
  },
);

test.each([
  ['add', '{"records":', /JSON/],
  ['add', { records: [record, { ...record, id: 'cut', log: record.log.slice(0, 1) }] }, /./],
  ['add', { records: [{ ...record, game: 'chess' }] }, /newer release/],
  ['finish', { id: 'another', owner: 'me', record }, /another game/],
  ['claim', { id: 7, owner: 'me' }, /id/],
  ['summaries', { limit: -1 }, /limit/],
  ['saveProgress', { id: 'game', owner: 'me' }, /game/],
])('a bad call of %s is refused with its cause', async (method, body, cause) => {
  const { post, history } = setUp();
  const response = await post(method, body);
  expect(response.status).toBe(400);
  expect(await response.text()).toMatch(cause);
  expect(await history.summaries({ limit: 9 })).toEqual([]);
});

test('no call of the history fails at a body of any shape', async () => {
  const { post, history } = setUp();
  const field = fc.constantFrom(
    'id',
    'owner',
    'ids',
    'names',
    'records',
    'record',
    'limit',
    'category',
    'attempts',
    'drills',
  );
  const value = fc.oneof(fc.constantFrom('id', 1, []), fc.jsonValue({ maxDepth: 2 }));
  const body = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.dictionary(field, value));
  const method = fc.constantFrom(...Object.keys(historyCalls(history)));
  const isAnswered = fc.asyncProperty(method, body, async (method, body) => {
    const response = await post(method, JSON.stringify(body));
    expect([200, 400], await response.text()).toContain(response.status);
  });
  await fc.assert(isAnswered, { seed: 1, numRuns: 300 });
});

test('only its own page starts a server for rooms, and with a reach that it names', async () => {
  const { app, started } = setUp();
  const ask = (body: object, headers = {}) =>
    app.request('/api/room-server/start', {
      method: 'POST',
      headers: { host: HOST, ...headers },
      body: JSON.stringify(body),
    });
  expect((await ask({ reach: 'network' }, { origin: 'http://localhost:3820' })).status).toBe(403);
  expect((await ask({ reach: 'network' }, { host: 'other.test' })).status).toBe(403);
  expect((await ask({})).status).toBe(400);
  expect((await ask({ reach: 'everywhere' })).status).toBe(400);
  expect(await (await ask({ reach: 'machine' })).json()).toEqual({ url: 'http://127.0.0.1:3820' });
  expect(started).toEqual(['machine']);
});

test('a summary comes from the moves, whatever the caller says', async () => {
  const { origin } = await serve();
  const { summary } = summarize(record);
  await httpHistory(origin).add([{ record, summary: { ...summary, scoreMs: 1 } }]);
  expect(await bestBesides(httpHistory(origin), { ...summary, id: 'new' })).toBe(summary.scoreMs);
});

test('a body over the limit is refused', async () => {
  expect((await setUp().post('add', ' '.repeat(MAX_BODY_BYTES + 1))).status).toBe(413);
});

test('the page is marked as local, and only assets are cached', async () => {
  const { get } = setUp();
  const page = await get('/');
  expect(await page.text()).toContain('<meta name="deduce-host" content="local" />');
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(page.headers.get('cache-control')).toBe('no-cache');
  const asset = await get('/assets/app.js');
  expect(await asset.text()).toBe('play();');
  expect(asset.headers.get('cache-control')).toContain('immutable');
  expect((await get('/assets/gone.js')).headers.get('cache-control')).toBe('no-cache');
});

test('no file outside the build is served', async () => {
  const { get, history } = setUp();
  await history.setPreferences({ hints: 0 });
  for (const path of ['/../deduce.db', '/..%2fdeduce.db', '/..%5cdeduce.db']) {
    expect((await get(path)).status).toBe(404);
  }
});

test('a port in use gives way to the next, unless it was asked for', async () => {
  const { port } = await serve();
  expect((await serve(port, true)).port).toBeGreaterThan(port);
  const { code, stderr } = await run(['web', '--no-open', '--port', `${port}`]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`Port ${port} is in use`)]);
});

// Elsewhere the system opens a browser with no help from the PATH.
test.runIf(process.platform === 'linux')('with no browser to open, it still serves', async () => {
  const web = await startWeb({ env: { PATH: freshHome(), BROWSER: '' } }, ['--port', '0']);
  await expect.poll(web.output).toContain('No browser could be opened');
  expect((await fetch(web.url)).status).toBe(200);
});
