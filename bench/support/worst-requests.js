// This reaches past the package's exports into TypeScript, so it is bundled before it is loaded.

import { range } from '../../src/core/numbers.ts';
import { Sqlite } from '../../src/history/sqlite/sqlite.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { API_ROOT, ROUTES } from '../../src/protocol/routes.ts';
import { ERASED_AT_ONCE } from '../../src/server/accounts/leaving.ts';
import { wrongSet } from '../../test/support/cards.ts';
import { minesRecord, setRecord } from '../../test/support/records.ts';
import { worstRoomCases } from './worst-room-requests.js';

const MOST_TURNS = LIMITS.movesInGame - 1;
const PUZZLE = { game: 'set', level: 'puzzle' };
const HARD = { game: 'mines', level: 'hard', deal: 'no-guess' };
const RESIGN = [{ type: 'resign' }];

/** As many keys as fit in a body. No other JSON of that size is slower to read. */
const MANY_KEYS = Object.fromEntries(range(100_000).map((key) => [`k${key.toString(36)}`, 0]));

let made = 0;
const newName = () => `Player ${made++}`;

function requestOf(name, { params = {}, query, ...rest } = {}) {
  const { method, path } = ROUTES[name];
  const filled = path.replace(/\{(\w+)\}/g, (_, key) => params[key]);
  return { method, path: `${API_ROOT}${filled}?${new URLSearchParams(query)}`, ...rest };
}

function longestSet() {
  const record = setRecord({ level: 'puzzle', seed: newName(), wrongSets: 1 });
  const [wrong, ...rest] = record.log;
  return { ...record, log: [...Array(LIMITS.movesInGame - rest.length).fill(wrong), ...rest] };
}

function longestMines() {
  const record = minesRecord({ level: 'hard', deal: 'no-guess', seed: newName() });
  const [first, ...rest] = record.log;
  const marks = range(MOST_TURNS - rest.length).map((index) => ({
    type: index % 2 ? 'unflag' : 'flag',
    cell: record.deal.mines[0],
    atMs: first.atMs,
  }));
  return { ...record, log: [first, ...marks, ...rest] };
}

/** For each route, the requests that cost it most. Each function makes one ready, and gives it. */
function worstCases({ call, database, lastToken, players }) {
  function ask(name, parts) {
    const { path, ...request } = requestOf(name, parts);
    return call(path, request);
  }

  /** Rows that would take minutes to make through the API. */
  function insertMany(count, insert, ...values) {
    const file = new Sqlite(database);
    const numbers = `numbers(n) as (select 0 union all select n + 1 from numbers limit ${count})`;
    file.run(`with recursive ${numbers} ${insert}`, ...values);
    file.close();
  }

  async function player(devices = 1) {
    const name = newName();
    const { token } = await ask('join', { body: { name } });
    for (const _ of range(devices - 1)) {
      await ask('link', { body: { name, ...(await ask('makeCode', { token })) } });
    }
    return { name, token };
  }

  /** A game of one move a turn, none of which the server has in memory, as after a restart. */
  async function longGame({ token }, turns = MOST_TURNS) {
    const { id, frame } = await ask('startGame', { token, body: PUZZLE });
    const actions = JSON.stringify([{ type: 'claim', cards: wrongSet(frame.view) }]);
    const insert = 'insert into turns select ?, n, ?, ?, null from numbers';
    insertMany(turns, insert, id, Date.now(), actions);
    return { token, params: { id } };
  }

  const lastTurn = async () => ({
    ...(await longGame(await player())),
    body: { turn: MOST_TURNS, actions: RESIGN },
  });

  async function withOpenGames(count) {
    const { token } = await player();
    for (const _ of range(count)) await ask('startGame', { token, body: HARD });
    return { token };
  }

  async function withResults(count) {
    const owner = await player();
    const { id } = await ask('upload', { ...owner, body: longestSet() });
    const from = 'from numbers, results where id = ?';
    const copies = "id || '-' || n, player_id, ranking, score_ms, status, received_at, 0, n";
    insertMany(count - 1, `insert into results select ${copies} ${from}`, id);
    const records = "result_id || '-' || n, record from numbers, records where result_id = ?";
    insertMany(
      Math.min(count, ERASED_AT_ONCE.results) - 1,
      `insert into records select ${records}`,
      id,
    );
    return owner;
  }

  const uploadOf = (record) => async () => ({ ...(await player()), body: record() });
  const lastPage = { page: players / LIMITS.pageSize, period: '30d' };

  return {
    ...worstRoomCases({ ask, insertMany, padding: MANY_KEYS, lastToken, lastPage }),
    join: { '1 MB': () => ({ body: { ...MANY_KEYS, name: newName() } }) },
    account: { 'most devices': () => player(LIMITS.devices) },
    rename: {
      '1 MB': async () => ({ ...(await player()), body: { ...MANY_KEYS, name: newName() } }),
    },
    deleteAccount: {
      async 'most erased at once'() {
        const owner = await withResults(ERASED_AT_ONCE.results);
        for (const _ of range(4)) await longGame(owner, ERASED_AT_ONCE.turns / 4);
        return owner;
      },
      '20,000 results': () => withResults(20_000),
    },
    makeCode: { 'most devices': () => player(LIMITS.devices - 1) },
    link: {
      async '1 MB'() {
        const { name, token } = await player(LIMITS.devices - 1);
        return { body: { ...MANY_KEYS, name, ...(await ask('makeCode', { token })) } };
      },
    },
    makePhrase: { any: () => player() },
    recover: {
      async '1 MB'() {
        const { name, token } = await player(LIMITS.devices);
        return { body: { ...MANY_KEYS, name, ...(await ask('makePhrase', { token })) } };
      },
    },
    revoke: {
      async 'most devices'() {
        const owner = await player(LIMITS.devices);
        const { devices } = await ask('account', owner);
        return { ...owner, params: devices.at(-1) };
      },
    },
    upload: {
      'longest Set': uploadOf(longestSet),
      'longest Minesweeper': uploadOf(longestMines),
      '1 MB mouse path': uploadOf(() => ({
        ...setRecord({ seed: newName() }),
        input: { wasted: {}, path: Array(125_000).fill([0, 0, 0]) },
      })),
      '1 MB of keys': uploadOf(() => ({ ...MANY_KEYS, ...setRecord({ seed: newName() }) })),
      '1 MB of bad moves': async () => ({
        ...(await player()),
        body: { ...setRecord(), log: Array(LIMITS.movesInGame).fill({ type: 'x'.repeat(90) }) },
        status: 422,
      }),
      '1 MB of bad mines': async () => ({
        ...(await player()),
        body: { ...minesRecord(), deal: { kind: 'safe', mines: Array(340_000).fill(-1) } },
        status: 422,
      }),
    },
    record: {
      longest: async () => ({ params: await ask('upload', await uploadOf(longestMines)()) }),
    },
    rankings: { any: () => ({}) },
    ranking: {
      'last page and rank': () => ({
        token: lastToken,
        params: { game: 'set', level: 'untimed' },
        query: lastPage,
      }),
    },
    startGame: {
      '1 MB': async () => ({
        ...(await withOpenGames(LIMITS.openGames - 1)),
        body: { ...MANY_KEYS, ...PUZZLE },
      }),
    },
    openGames: { most: () => withOpenGames(LIMITS.openGames) },
    game: {
      'longest, not in memory': async () => longGame(await player()),
      async 'longest, finished'() {
        const { body, ...game } = await lastTurn();
        await ask('takeTurn', { ...game, body });
        return game;
      },
    },
    takeTurn: {
      async '1 MB ends longest'() {
        const actions = [{ ...MANY_KEYS, type: 'resign' }];
        return { ...(await lastTurn()), body: { turn: MOST_TURNS, actions } };
      },
      async 'Hard deal and 1 MB'() {
        const { token } = await player();
        const params = await ask('startGame', { token, body: HARD });
        const actions = [{ ...MANY_KEYS, type: 'open', cell: 300 }];
        return { token, params, body: { turn: 0, actions } };
      },
    },
  };
}

const OUTSIDE_THE_API = ['/healthz', '/api/openapi.json', '/'];

/** Throws if a route has no worst case. */
export function worstRequests(server) {
  const cases = worstCases(server);
  const ofRoutes = Object.keys(ROUTES).flatMap((route) => {
    const ofRoute = Object.entries(cases[route] ?? {});
    if (ofRoute.length === 0) throw new Error(`Give the route "${route}" a worst request.`);
    return ofRoute.map(([what, parts]) => ({
      name: `${route}: ${what}`,
      prepare: async () => requestOf(route, await parts()),
    }));
  });
  return [
    ...ofRoutes,
    ...OUTSIDE_THE_API.map((path) => ({ name: path, prepare: () => ({ path }) })),
  ];
}
