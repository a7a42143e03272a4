import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { BusyRoom } from '../support/busy-room.js';
import { Line } from '../support/line.js';
import { atRate, IS_PINNED, withServer } from '../support/load.js';
import { inEmptyFolder } from '../support/pty.js';
import { ms, p99Of } from '../support/report.js';

const POSTGRES = process.env.DEDUCE_POSTGRES;
const MOST_MB = 300;
const WARM_UP_SECONDS = 3;
const SECONDS = 10;

/** In the room of 50, each player makes four moves a second. */
const CROWDS = {
  '250 rooms': { rooms: 250, players: 4, watchers: 4, rate: 1000 },
  'A room of 50': { rooms: 1, players: 50, watchers: 0, rate: 200 },
};

/** Gives what `send` gave, and the servers' CPU time for each send. */
async function spell(servers, send, rate) {
  const cpuMs = async () => {
    const each = await Promise.all(servers.map((server) => server.cpuMs()));
    return each.reduce((sum, one) => sum + one);
  };
  await atRate(send, { rate, seconds: WARM_UP_SECONDS });
  const before = await cpuMs();
  const results = await atRate(send, { rate, seconds: SECONDS });
  return { results, cpuMs: ((await cpuMs()) - before) / results.length };
}

/** The same requests a second, on as many connections. */
async function timeBareRoute(servers, { rooms, players, rate }) {
  const callers = Array.from({ length: rooms * players }, (_, index) => ({
    line: new Line(servers[index % servers.length].url),
    turn: Promise.resolve(),
  }));
  async function ping(count, dueAt) {
    const caller = callers[count % callers.length];
    caller.turn = caller.turn.then(() => caller.line.call('/livez'));
    await caller.turn;
    return performance.now() - dueAt;
  }
  const { results, cpuMs } = await spell(servers, ping, rate);
  for (const { line } of callers) line.close();
  return { p99: p99Of(results), cpuMs };
}

/** A move is timed from when it was due until the last reader of its room has it. */
async function timeMoves(servers, crowd) {
  const rooms = Array.from({ length: crowd.rooms }, () => new BusyRoom(servers));
  try {
    for (const room of rooms) await room.gather(crowd);
    for (const room of rooms) await room.begin();
    await rooms[0].addStalledReader();
    async function move(count, dueAt) {
      const room = rooms[count % rooms.length];
      return { room, dueAt, seq: await room.move() };
    }
    const { results, cpuMs } = await spell(servers, move, crowd.rate);
    const times = [];
    for (const { room, dueAt, seq } of results) times.push((await room.reachedAllAt(seq)) - dueAt);
    return { p99: p99Of(times), cpuMs };
  } finally {
    for (const room of rooms) room.close();
  }
}

async function exercise(servers) {
  const crowds = [];
  for (const [name, crowd] of Object.entries(CROWDS)) {
    const bare = await timeBareRoute(servers, crowd);
    crowds.push({ name, rate: crowd.rate, bare, moves: await timeMoves(servers, crowd) });
  }
  return { crowds };
}

function onSqlite() {
  return inEmptyFolder((folder) =>
    withServer(join(folder, 'rooms.db'), (call, cpuMs, url) => exercise([{ call, cpuMs, url }])),
  );
}

async function onPostgres() {
  const name = `deduce_bench_${randomBytes(8).toString('hex')}`;
  const address = Object.assign(new URL(POSTGRES), { pathname: name }).href;
  const withOne = (use) =>
    withServer(address, (call, cpuMs, url) => use({ call, cpuMs, url }), { isPinned: false });
  const administrator = new pg.Client(POSTGRES);
  await administrator.connect();
  await administrator.query(`create database ${name}`);
  try {
    return await withOne((one) => withOne((other) => exercise([one, other])));
  } finally {
    await administrator.query(`drop database ${name} with (force)`);
    await administrator.end();
  }
}

function* measuresOf({ crowds, peakMb }, where, slowestMs) {
  for (const { name, rate, bare, moves } of crowds) {
    yield {
      name: `${name}, ${where}`,
      figure: `p99 ${ms(moves.p99)}`,
      baseline: `bare route ${ms(bare.p99)}`,
      target: `${rate}/s, p99 < ${slowestMs} ms`,
      met: moves.p99 < slowestMs,
    };
    yield {
      name: '  CPU for a move',
      figure: ms(moves.cpuMs),
      baseline: `bare route ${ms(bare.cpuMs)}`,
    };
  }
  yield {
    name: `Peak memory of a server, ${where}`,
    figure: `${Math.round(peakMb)} MB`,
    target: `< ${MOST_MB} MB`,
    met: peakMb < MOST_MB,
  };
}

export async function* measures() {
  yield* measuresOf(await onSqlite(), IS_PINNED ? 'one core' : 'unpinned', 50);
  if (POSTGRES) yield* measuresOf(await onPostgres(), 'two servers', 100);
  else
    yield { name: 'Rooms on two servers', skipped: 'set DEDUCE_POSTGRES to a postgres:// address' };
}
