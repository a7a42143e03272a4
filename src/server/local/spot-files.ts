import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface Spot {
  host: string;
  port: number;
}

/**
 * Each address has a database of its own. So two programs never share one, a restart brings back
 * the rooms of a link, and a room that was for this machine never turns up on the network.
 */
export function databaseOf(folder: string, { host, port }: Spot): string {
  return join(folder, `${host.replaceAll(':', '+')}-${port}.db`);
}

/** Where rooms have been served before, the latest first. */
export function spotsUsed(folder: string): Spot[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const changedAt = (name: string) =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return names
    .sort((a, b) => changedAt(b) - changedAt(a))
    .flatMap((name) => {
      const [, host, port] = /^(.+)-(\d+)\.db(-wal)?$/.exec(name) ?? [];
      return host ? { host: host.replaceAll('+', ':'), port: Number(port) } : [];
    });
}
