import { join } from 'node:path';
import { importBundled } from '../support/bundled.js';
import { IS_PINNED, load, withServer } from '../support/load.js';
import { inEmptyFolder } from '../support/pty.js';
import { ms } from '../support/report.js';

const CLIENTS = 16;
/** Enough to keep the server busy. More would only time their own queue. */
const UPLOADERS = 8;
const CROWD = { players: 100_000, results: 1_000_000 };
const UPLOADS = 2100;
const WARM_UP = { count: 2000, seconds: 2 };
const SPELL = { count: 30_000, seconds: 5 };
const SLOWEST_MS = 100;

const API = '/api/v1';

async function startGame(call, token, body) {
  let state = await call(`${API}/games`, { token, body });
  return {
    view: () => state.frame.view,
    async play(action) {
      const turn = { turn: state.turn, actions: [action] };
      state = await call(`${API}/games/${state.id}/turns`, { token, body: turn });
      if (state.refusals[0]) throw new Error(`${action.type} was refused: ${state.refusals[0]}`);
    },
  };
}

/** Flags and picks are stored and answered like any move, and never end the game. */
async function minesMover(call, token) {
  const game = await startGame(call, token, { game: 'mines', level: 'expert' });
  await game.play({ type: 'open', cell: 0 });
  const cell = game.view().tiles.lastIndexOf('.');
  return () => game.play({ type: game.view().tiles[cell] === 'F' ? 'unflag' : 'flag', cell });
}

async function setMover(call, token) {
  const game = await startGame(call, token, { game: 'set', level: 'untimed' });
  return () => game.play({ type: 'pick', card: game.view().table[0] });
}

async function dealHardBoard(call, token) {
  const game = await startGame(call, token, { game: 'mines', level: 'hard' });
  await game.play({ type: 'open', cell: 300 });
  await game.play({ type: 'resign' });
}

async function joinAs(call, name) {
  return (await call(`${API}/players`, { body: { name } })).token;
}

async function timeRanking(call, token, period) {
  async function read() {
    const path = `${API}/leaderboards/set/untimed?period=${period}`;
    const { entries, own } = await call(path, { token });
    if (entries.length !== 100 || own.rank !== CROWD.players) throw new Error('A wrong ranking');
  }
  await load([read], { count: 20, seconds: 1 });
  return load([read], { count: 300, seconds: 3 });
}

async function exercise(call, lastToken, records) {
  const rankings = {
    'all time': await timeRanking(call, lastToken, 'all'),
    '30 days': await timeRanking(call, lastToken, '30d'),
  };
  const listed = await load([() => call(`${API}/leaderboards`)], { count: 300, seconds: 3 });
  const names = Array.from({ length: CLIENTS }, (_, index) => `Client ${index}`);
  const tokens = await Promise.all(names.map((name) => joinAs(call, name)));
  const movers = await Promise.all(
    tokens.map((token, index) => (index % 2 ? minesMover : setMover)(call, token)),
  );
  const pingers = tokens.map(() => () => call('/livez'));
  await load([...pingers, ...movers], WARM_UP);
  const bare = await load(pingers, SPELL);
  const moves = await load(movers, SPELL);

  const uploaders = tokens
    .slice(0, UPLOADERS)
    .map((token) => () => call(`${API}/records`, { token, body: records.pop() }));
  await load(uploaders, { ...WARM_UP, count: 300 });
  const uploads = await load(uploaders, { count: records.length, seconds: 10 });

  const [besideDeals, deals] = await Promise.all([
    load(movers, SPELL),
    load([() => dealHardBoard(call, tokens[0])], SPELL),
  ]);
  return { rankings, listed, bare, moves, uploads, besideDeals, deals };
}

const pace = ({ rate, p99 }) => `${Math.round(rate)}/s, p99 ${Math.round(p99)} ms`;

function throughput(name, figures, bare, leastRate) {
  return {
    name: `${name}, ${IS_PINNED ? 'one core' : 'unpinned'}`,
    figure: pace(figures),
    baseline: `bare route ${pace(bare)}`,
    target: `${leastRate}/s, p99 < ${SLOWEST_MS} ms`,
    met: figures.rate >= leastRate && figures.p99 < SLOWEST_MS,
  };
}

export async function* measures() {
  const data = await importBundled(new URL('../support/leaderboard-data.js', import.meta.url));
  const records = data.uploads(UPLOADS);
  const { rankings, listed, bare, moves, uploads, besideDeals, deals, peakMb } =
    await inEmptyFolder(async (folder) => {
      const database = join(folder, 'leaderboard.db');
      const lastToken = await data.fillRanking(database, CROWD);
      return withServer(database, (call) => exercise(call, lastToken, records));
    });

  yield throughput('Refereed moves', moves, bare, 1000);
  yield throughput('Checked uploads', uploads, bare, 300);
  yield {
    name: `Moves beside ${Math.round(deals.rate)} Hard deals/s`,
    figure: `p99 ${ms(besideDeals.p99)}`,
    baseline: `no deals ${ms(moves.p99)}`,
    target: `p99 < ${SLOWEST_MS} ms`,
    met: besideDeals.p99 < SLOWEST_MS,
  };
  const reads = Object.entries(rankings).map(([period, figures]) => [
    `Top 100 and own rank, ${period}`,
    figures,
  ]);
  for (const [name, { rate, p99 }] of [...reads, ['The rankings with entries', listed]]) {
    yield {
      name,
      figure: `p99 ${ms(p99)}`,
      baseline: `mean ${ms(1000 / rate)}`,
      target: '< 20 ms',
      met: p99 < 20,
    };
  }
  yield {
    name: 'Peak memory of the server',
    figure: `${Math.round(peakMb)} MB`,
    target: '< 250 MB',
    met: peakMb < 250,
  };
}
