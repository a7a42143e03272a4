import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { InputError, messageOf, UserFacingError } from '../../core/result.ts';
import type { Serving } from '../serve.ts';
import { addressToShare } from './network-address.ts';
import { databaseOf, type Spot, spotsUsed } from './spot-files.ts';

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

export async function serveOnTheSpot(host: string, options: SpotOptions): Promise<Serving> {
  const { folder, webFolder, version, port: asked } = options;
  // With no network there is no address to share, which is said before anything listens.
  addressToShare(host);
  const used = spotsUsed(folder).flatMap((spot) => (spot.host === host ? spot.port : []));
  const ports = asked === undefined ? [...used, ...USUAL_PORTS] : [asked];
  const { serveRooms } = await import('../serve.ts');
  for (const wanted of ports) {
    const port = await freePort(host, wanted);
    if (port === undefined) continue;
    const database = databaseOf(folder, { host, port });
    try {
      const { stop } = await serveRooms({ host, port, database, webFolder, version });
      return { url: urlOf({ host, port }), stop };
    } catch (error) {
      // Listening fails only if another program has taken the port meanwhile.
      if (!(error instanceof InputError)) throw new UserFacingError(messageOf(error));
    }
  }
  const which = asked === undefined ? 'Every usual port' : `Port ${asked}`;
  throw new InputError(`${which} is in use or reserved. Choose another with --port.`);
}

/** Where this machine once served a link, if it did. */
export function spotOf(folder: string, server: string): Spot | undefined {
  return spotsUsed(folder).find(
    (spot) => server.endsWith(`:${spot.port}`) && urlOf(spot) === server,
  );
}

function urlOf({ host, port }: Spot): string {
  return new URL(`http://${addressToShare(host)}:${port}`).origin;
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
