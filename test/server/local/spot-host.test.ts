import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { addressToShare } from '../../../src/server/local/network-address.ts';
import { createSpotHost } from '../../../src/server/local/spot-host.ts';
import { Device } from '../../support/api.ts';
import { freshHome } from '../../support/command.ts';
import { guestOf, Member } from '../../support/rooms.ts';

/** Loopback too, so that no test listens on a network. */
const NETWORK = '127.0.0.2';

function hostIn(folder: string, port?: number) {
  const host = createSpotHost({ folder, port, host: NETWORK, webFolder: 'dist/web', version: '0' });
  onTestFinished(() => host.stop());
  return host;
}

/** It keeps no connection, which a restart would have closed. */
const deviceAt = (url: string) =>
  new Device((path, init) =>
    fetch(new URL(path, url), { ...init, headers: { ...init.headers, connection: 'close' } }),
  );

test('each reach has its own address and its own rooms, and nothing starts unasked', async () => {
  const folder = freshHome();
  const host = hostIn(folder, 0);
  expect([host.running, readdirSync(folder)]).toEqual([[], []]);

  const [machine, again] = await Promise.all([host.start('machine'), host.start('machine')]);
  expect(machine).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect([again, host.running]).toEqual([machine, [machine]]);
  await expect(fetch(machine.replace('127.0.0.1', NETWORK))).rejects.toThrow();
  const room = await Member.open(await guestOf({ guest: deviceAt(machine) }, 'Ann'));

  const network = await host.start('network');
  expect(new URL(network).hostname).toBe(NETWORK);
  expect((await new Member(deviceAt(network), room.code).send('room')).status).toBe(404);
  const history = await fetch(`${network}/api/history/preferences`, { method: 'POST', body: '[]' });
  expect(history.status).toBe(404);

  await host.stop();
  await expect(fetch(machine)).rejects.toThrow();
});

test('a restart brings the link and the seats back, and a second program shares neither', async () => {
  const folder = freshHome();
  const first = hostIn(folder, 0);
  const url = await first.start('network');
  const room = await Member.open(await guestOf({ guest: deviceAt(url) }, 'Ann'));
  const port = Number(new URL(url).port);
  await expect(hostIn(folder, port).start('network')).rejects.toThrow(`Port ${port} is in use`);
  await first.stop();

  const second = hostIn(folder);
  expect(await second.start('network')).toBe(url);
  expect(await room.look()).toMatchObject({ you: 1, players: [{ name: 'Ann' }] });
  const third = hostIn(folder);
  await third.resume(url);
  expect(third.running).toEqual([]);
  await second.stop();

  await third.resume(url.replace(NETWORK, '127.0.0.1'));
  expect(third.running).toEqual([]);
  await third.resume(url);
  expect([third.running, (await room.look()).you]).toEqual([[url], 1]);
});

test('a server that listens everywhere shares the address that a friend can reach', () => {
  const at = (address: string) => [{ address, family: 'IPv4' as const }];
  const alone = { lo: at('127.0.0.1') };
  const interfaces = { ...alone, docker0: at('172.17.0.1'), wlan0: at('192.168.1.23') };
  expect(addressToShare('0.0.0.0', interfaces)).toBe('192.168.1.23');
  expect(addressToShare('::1', interfaces)).toBe('[::1]');
  expect(() => addressToShare('0.0.0.0', alone)).toThrow('on no network');
});
