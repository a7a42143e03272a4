import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { InputError, messageOf, UserFacingError } from '../../core/result.ts';
import { type Serving, serveRooms } from '../serve.ts';
import { addressToShare } from './network-address.ts';

const USUAL_PORTS = Array.from({ length: 100 }, (_, index) => 3820 + index);

export interface SpotOptions {
  /** Where the rooms' databases are kept. */
  folder: string;
  webFolder: string;
  version: string;
  /** Where the reach `network` listens. Left out, that is everywhere. */
  host?: string;
  /** Left out, it is the one that was used last, or else the first that is free. */
  port?: number;
}

/**
 * Each address has a database of its own. So two programs never share one, a restart brings back
 * the rooms of a link, and a room that was for this machine never turns up on the network.
 */
export async function serveOnTheSpot(host: string, options: SpotOptions): Promise<Serving> {
  const { folder, webFolder, version, port: asked } = options;
  const address = addressToShare(host);
  const prefix = `${host.replace(/[^\w.]/g, '_')}-`;
  const ports = asked === undefined ? [...portsUsed(folder, prefix), ...USUAL_PORTS] : [asked];
  for (const wanted of ports) {
    const port = await freePort(host, wanted);
    if (port === undefined) continue;
    const database = join(folder, `${prefix}${port}.db`);
    try {
      const { stop } = await serveRooms({ host, port, database, webFolder, version });
      return { url: new URL(`http://${address}:${port}`).origin, stop };
    } catch (error) {
      // Listening fails only if another program has taken the port meanwhile.
      if (!(error instanceof InputError)) throw new UserFacingError(messageOf(error));
    }
  }
  const which = asked === undefined ? 'Every usual port' : `Port ${asked}`;
  throw new InputError(`${which} is in use or reserved. Choose another with --port.`);
}

/** The latest first. */
function portsUsed(folder: string, prefix: string): number[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const changedAt = (name: string) =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return names
    .filter((name) => name.startsWith(prefix))
    .sort((a, b) => changedAt(b) - changedAt(a))
    .map((name) => Number.parseInt(name.slice(prefix.length), 10))
    .filter((port) => port > 0);
}

/** The port if it is free. For 0 the system picks one. */
async function freePort(host: string, port: number): Promise<number | undefined> {
  const probe = createServer((socket) => socket.destroy());
  try {
    await once(probe.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' || code === 'EACCES') return undefined;
    throw new InputError(`Cannot listen on ${host}: ${messageOf(error)}.`);
  }
  const bound = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return bound.port;
}
