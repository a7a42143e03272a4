import type { Serving } from '../serve.ts';
import type { SpotOptions } from './spot-server.ts';

const HOSTS = { machine: '127.0.0.1', network: '0.0.0.0' };

type Reach = keyof typeof HOSTS;

export interface LocalSpotHost {
  /** Gives the address to share, with no slash at its end. Throws a UserFacingError if it cannot. */
  start(reach: Reach): Promise<string>;
  /** The addresses of the servers that are running. */
  readonly running: readonly string[];
  /** Lets the program end by itself. Exiting without it loses nothing. */
  stop(): Promise<void>;
}

/** Starts servers for rooms inside this program, one for each reach. Until then it loads none. */
export function spotHost(options: SpotOptions): LocalSpotHost {
  const hosts = { ...HOSTS, network: options.host ?? HOSTS.network };
  const servers = new Map<string, Promise<Serving>>();
  const running: string[] = [];

  async function serve(host: string): Promise<Serving> {
    try {
      const { serveOnTheSpot } = await import('./spot-server.ts');
      const serving = await serveOnTheSpot(host, options);
      running.push(serving.url);
      return serving;
    } catch (error) {
      servers.delete(host);
      throw error;
    }
  }

  return {
    running,

    async start(reach) {
      const host = hosts[reach];
      const serving = servers.get(host) ?? serve(host);
      servers.set(host, serving);
      return (await serving).url;
    },

    async stop() {
      const started = [...servers.values()];
      servers.clear();
      await Promise.allSettled(started.map(async (serving) => (await serving).stop()));
      running.length = 0;
    },
  };
}
