import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { LIMITS } from '../../src/protocol/limits.ts';
import { RATES } from '../../src/server/api/rates.ts';
import { refusalOf } from '../support/api.ts';
import { startServe } from '../support/leaderboard.ts';
import { describeBehindProxy, startBehindProxy } from '../support/proxy.ts';
import { setRecord } from '../support/records.ts';
import { startRooms } from '../support/rooms.ts';
import { startWeb } from './local/web-command.ts';

const CADDY_IDLE_SECONDS = 120;

/** Sends a request's head exactly as it is written, and gives the answer's first line. */
async function statusLine(url: string, head: string): Promise<string | undefined> {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(`${head}\r\nConnection: close\r\n\r\n`);
  return (await text(socket)).split('\r\n')[0];
}

it('keeps an idle connection for longer than a proxy does', async () => {
  const { headers } = await (await startRooms()).fetch('/livez');
  const seconds = /timeout=(\d+)/.exec(`${headers.get('keep-alive')}`)?.[1];
  expect(Number(seconds)).toBeGreaterThan(CADDY_IDLE_SECONDS);
});

it("answers a health check with no Host, which a player's own server still refuses", async () => {
  const [leaderboard, own] = await Promise.all([startRooms(), startWeb()]);
  for (const version of ['HTTP/1.0', 'HTTP/1.1']) {
    for (const check of ['GET /healthz', 'HEAD /healthz', 'GET /livez']) {
      expect(await statusLine(leaderboard.url, `${check} ${version}`)).toBe('HTTP/1.1 200 OK');
    }
    expect(await statusLine(own.url, `GET / ${version}`)).toBe('HTTP/1.1 403 Forbidden');
  }
});

it("logs a body that is cut off as the client's fault, chunked or not", async () => {
  const { url, output } = await startServe();
  for (const framing of [{ 'transfer-encoding': 'chunked' }, { 'content-length': '99' }]) {
    const headers = { ...framing, expect: '100-continue' };
    const joining = request(`${url}api/v1/players`, { method: 'POST', headers });
    await once(joining, 'continue');
    joining.write('{"name":', () => joining.destroy());
    await once(joining, 'error');
  }
  const statuses = () => output.stderr.match(/(?<="status":)\d+/g);
  await expect.poll(statuses).toHaveLength(2);
  expect(statuses()).toEqual(['400', '400']);
  expect(output.stderr).not.toContain('request failed');
});

describeBehindProxy("the manual's proxy recipe", () => {
  it('serves the web app, uploads and refereed games', async () => {
    const { fetch, guest } = await startBehindProxy();
    const page = await fetch('/');
    expect(page.headers.get('strict-transport-security')).toContain('max-age=');
    expect(await page.text()).toContain('content="leaderboard"');
    expect((await fetch('/healthz')).status).toBe(200);

    const ada = await guest.join('Ada');
    expect((await ada.upload(setRecord())).status).toBe('ranked');
    await ada.winSet(await ada.start());
    expect(await guest.rankedNames({ board: 'refereed' })).toEqual(['Ada']);

    const inChunks = (body: string) =>
      fetch('/api/v1/players', { method: 'POST', body: new Blob([body]).stream(), duplex: 'half' });
    expect((await inChunks('{"name":"Bo"}')).status).toBe(200);
    expect(await refusalOf(await inChunks(' '.repeat(LIMITS.bodyBytes + 1)))).toMatch(/^413 /);
  });

  // Only Linux has more than one loopback address to call from.
  it.runIf(process.platform === 'linux')('counts each caller by its true address', async () => {
    const { url } = await startBehindProxy();
    async function joinFrom(localAddress: string, claimed: string): Promise<number> {
      const options = { method: 'POST', localAddress, headers: { 'x-forwarded-for': claimed } };
      // A join with no name is refused, and counted all the same.
      const [response] = await once(
        request(`${url}/api/v1/players`, options).end('{}'),
        'response',
      );
      return response.resume().statusCode;
    }
    for (const index of range(RATES.joins.points)) {
      expect(await joinFrom('127.0.0.2', `192.0.2.${index}`)).toBe(400);
    }
    expect(await joinFrom('127.0.0.2', '198.51.100.1')).toBe(429);
    expect(await joinFrom('127.0.0.3', '127.0.0.2')).toBe(400);
  });
});
