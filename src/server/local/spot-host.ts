import type { Reach, SpotHost } from '../../protocol/spot-host.ts';
import type { Serving } from '../serve.ts';
import type { SpotOptions } from './spot-server.ts';

const HOSTS: Record<Reach, string> = { machine: '127.0.0.1', network: '0.0.0.0' };

interface StoppableHost extends Required<SpotHost> {
  /** Lets the program end by itself. Exiting without it loses nothing. */
  stop(): Promise<void>;
}

/** Starts servers for rooms inside this program, one for each reach. Until then it loads none. */
export function createSpotHost(options: SpotOptions): StoppableHost {
  const hosts = { ...HOSTS, network: options.host ?? HOSTS.network };
  const servers: (Serving & { host: string })[] = [];
  let latest: Promise<unknown> = Promise.resolve();

  /** Two requests at once must not start two servers. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = latest.then(work);
    latest = result.catch(() => undefined);
    return result;
  }

  async function serve(host: string, port: number | undefined): Promise<string> {
    const { serveOnTheSpot } = await import('./spot-server.ts');
    const serving = await serveOnTheSpot(host, { ...options, port });
    servers.push({ ...serving, host });
    return serving.url;
  }

  return {
    get running() {
      return servers.map(({ url }) => url);
    },

    start: (reach) =>
      inTurn(async () => {
        const started = servers.find(({ host }) => host === hosts[reach]);
        return started?.url ?? serve(hosts[reach], options.port);
      }),

    resume: (server) =>
      inTurn(async () => {
        const spot = (await import('./spot-server.ts')).spotOf(options.folder, server);
        if (spot) await serve(spot.host, spot.port);
        // If it is running already, that does as well. Otherwise its caller will find it missing.
      }).catch(() => undefined),

    stop: () =>
      inTurn(async () => {
        await Promise.all(servers.splice(0).map(({ stop }) => stop()));
      }),
  };
}
