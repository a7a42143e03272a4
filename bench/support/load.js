import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { COMMAND } from './pty.js';
import { p99Of } from './report.js';

const ON_ONE_CORE = ['taskset', '--cpu-list', '0'];
export const IS_PINNED = spawnSync(ON_ONE_CORE[0], [...ON_ONE_CORE.slice(1), 'true']).status === 0;

/**
 * Runs `deduce serve` while `use` lasts, and gives its result and the server's peak memory. `use` is
 * handed a way to call the server, a way to ask how much CPU time it has used, and its address.
 */
export async function withServer(database, use, { isPinned = IS_PINNED } = {}) {
  const probes = [
    '--require',
    resolve('bench/support/peak.cjs'),
    '--require',
    resolve('bench/support/cpu.cjs'),
  ];
  const node = [process.execPath, ...probes];
  const serve = ['serve', '--port', '0', '--database', database, '--rate-factor', '1000'];
  const [program, ...args] = [...(isPinned ? ON_ONE_CORE : []), ...node, COMMAND, ...serve];
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  async function cpuMs() {
    child.send('cpu');
    return (await once(child, 'message'))[0];
  }
  const log = text(child.stderr);
  const agent = new Agent({ keepAlive: true });
  let result;
  try {
    const [greeting] = await Promise.race([once(child.stdout, 'data'), log.then((all) => [all])]);
    const url = /http:\S+/.exec(greeting)?.[0];
    if (!url) throw new Error(`The server did not start: ${greeting}`);
    const ask = (path, options) => call(new URL(path, url), { ...options, agent });
    result = await use(ask, cpuMs, url);
  } finally {
    agent.destroy();
    child.kill();
    await log;
  }
  return { ...result, peakMb: Number(/^[\d.]+/m.exec(await log)) };
}

/** Lighter than fetch, which would make the client the slower end. */
function call(url, { agent, token, body, method = body ? 'POST' : 'GET', status = 200, ...rest }) {
  const headers = { ...rest.headers, ...(token && { authorization: `Bearer ${token}` }) };
  return new Promise((answer, fail) => {
    const sent = request(url, { agent, method, headers }, (response) => {
      let json = '';
      response.setEncoding('utf8').on('data', (chunk) => {
        json += chunk;
        if (response.headers['content-type'] !== 'text/event-stream') return;
        // A stream has no end, so its start stands for its answer.
        answer(json);
        response.destroy();
      });
      response.on('end', () => {
        const isJson = response.headers['content-type'] === 'application/json';
        if (response.statusCode === status) answer(isJson ? JSON.parse(json) : json);
        else fail(new Error(`${url} gave ${response.statusCode}: ${json}`));
      });
    });
    sent.on('error', fail).end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
}

/** Each client asks again as soon as it has its answer, until the count or the time runs out. */
export async function load(clients, { count, seconds }) {
  const times = [];
  const startedAt = performance.now();
  let sent = 0;
  async function keepAsking(ask) {
    while (sent < count && performance.now() < startedAt + seconds * 1000) {
      sent++;
      const askedAt = performance.now();
      await ask();
      times.push(performance.now() - askedAt);
    }
  }
  await Promise.all(clients.map(keepAsking));
  const rate = (1000 * times.length) / (performance.now() - startedAt);
  return { rate, p99: p99Of(times) };
}

/**
 * Sends at a steady rate, however slow the answers are. `send` is given a count and the time that
 * it was due, from which any wait should be measured. Gives what the sends gave.
 */
export async function atRate(send, { rate, seconds }) {
  const startedAt = performance.now();
  const sends = [];
  for (let count = 0; count < rate * seconds; count++) {
    const dueAt = startedAt + (1000 * count) / rate;
    while (performance.now() < dueAt) await sleep(1);
    sends.push(send(count, dueAt));
  }
  return Promise.all(sends);
}
