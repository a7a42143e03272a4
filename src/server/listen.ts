import { once } from 'node:events';
import { createServer, type Server, type ServerOptions } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { InputError, messageOf } from '../core/result.ts';

// It is made as it is loaded, which must be before any listener has replaced the global Response.
export { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';

export const LOOPBACK = '127.0.0.1';
const LAST_PORT = 65_535;
/** Longer than Caddy's two minutes, so that a proxy never reuses a connection as it is closed. */
const IDLE_MS = 130_000;

const SERVER_OPTIONS: ServerOptions = {
  keepAliveTimeout: IDLE_MS,
  // This is the one that closes a spare connection, which a proxy has opened and not yet used.
  headersTimeout: IDLE_MS,
  // A proxy's health check may name no host.
  requireHostHeader: false,
};

const PORT_PROBLEMS = new Map([
  ['EADDRINUSE', 'is in use'],
  ['EACCES', 'is reserved'],
]);

export interface ListenOptions {
  host: string;
  /** With 0, the system picks one. */
  port: number;
  /** Whether the next free port will do. */
  orNext?: boolean;
}

export async function listen(
  app: Hono,
  options: ListenOptions,
): Promise<{ server: Server; url: string }> {
  const { host, port, orNext } = options;
  const listener = getRequestListener(app.fetch, { hostname: 'localhost' });
  const server = createServer(SERVER_OPTIONS, listener);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const problem = PORT_PROBLEMS.get((error as NodeJS.ErrnoException).code ?? '');
    if (!problem) throw new InputError(`Cannot listen on ${host}: ${messageOf(error)}.`);
    if (orNext && port < LAST_PORT) return listen(app, { ...options, port: port + 1 });
    throw new InputError(`Port ${port} ${problem}. Choose another with --port.`);
  }
  const bound = server.address() as AddressInfo;
  const name = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  return { server, url: `http://${name}:${bound.port}/` };
}
