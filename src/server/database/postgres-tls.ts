import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { messageOf } from '../../core/result.ts';

const CONNECT_MS = 3000;

/** What each `sslmode` tries, in order. */
const MODES = new Map<string, ('plain' | 'tls')[]>([
  ['disable', ['plain']],
  ['allow', ['plain', 'tls']],
  ['prefer', ['tls', 'plain']],
  ['require', ['tls']],
  ['verify-ca', ['tls']],
  ['verify-full', ['tls']],
]);

/** Other spellings that the driver takes, in `ssl` or `sslmode`. */
const SYNONYMS = new Map([
  ['true', 'require'],
  ['1', 'require'],
  ['no-verify', 'require'],
  ['0', 'disable'],
]);

/** A setting from the address, or else from its variable in the environment. */
type Setting = (name: string) => string | undefined;

/**
 * Finds the way in that libpq would, so that an address which works in psql works here. The driver
 * gives `sslmode` other meanings and never tries twice, so it is not shown those settings.
 */
export async function reachPostgres(address: string): Promise<pg.ClientConfig> {
  const failures: Error[] = [];
  for (const way of waysIn(address)) {
    const client = new pg.Client(way).on('error', () => undefined);
    try {
      await client.connect();
      return way;
    } catch (error) {
      failures.push(error as Error);
      if (isUnanswered(error)) break;
    } finally {
      await client.end();
    }
  }
  const telling = failures.filter(({ message }) => !message.includes('does not support SSL'));
  if (telling.length < 2) throw telling[0] ?? failures[0];
  throw new AggregateError(telling, [...new Set(telling.map(messageOf))].join('; then '));
}

function isUnanswered(error: unknown): boolean {
  return (
    error instanceof AggregateError || /^(connect|getaddrinfo|timeout) /.test(messageOf(error))
  );
}

function waysIn(address: string): pg.ClientConfig[] {
  const [place, ...query] = address.split('?');
  const given = new URLSearchParams(query.join('?'));
  const setting: Setting = (name) =>
    given.getAll(name).at(-1) || process.env[`PG${name.toUpperCase()}`] || undefined;
  const others = new URLSearchParams([...given].filter(([name]) => !name.startsWith('ssl')));
  const config = {
    connectionString: `${place}?${others}`,
    connectionTimeoutMillis: CONNECT_MS,
    sslnegotiation: setting('sslnegotiation') as pg.ClientConfig['sslnegotiation'],
  };

  const usual = setting('sslrootcert') === 'system' ? 'verify-full' : 'prefer';
  const typed = given.getAll('sslmode').at(-1) || given.get('ssl') || setting('sslmode') || usual;
  const mode = SYNONYMS.get(typed) ?? typed;
  const tries = MODES.get(mode);
  if (!tries)
    throw new Error(`sslmode is "${mode}", and not one of ${[...MODES.keys()].join(', ')}`);

  const isUnixSocket = new pg.Client(config.connectionString).host.startsWith('/');
  if (isUnixSocket) return [{ ...config, ssl: false }];
  return tries.map((way) => ({ ...config, ssl: way === 'tls' && tlsOptions(mode, setting) }));
}

function tlsOptions(mode: string, setting: Setting): ConnectionOptions {
  const read = (name: string, usualFile: string) => {
    const path = setting(name) ?? join(libpqFolder(), usualFile);
    return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  };
  const root = setting('sslrootcert');
  if (root === 'system' && mode !== 'verify-full') {
    throw new Error('sslrootcert=system needs sslmode=verify-full');
  }
  const ca = root === 'system' ? undefined : read('sslrootcert', 'root.crt');
  // Anyone can get a certificate from a public authority, so those serve only with a name to check.
  const usesPublicRoots = mode === 'verify-full' && (root ?? 'system') === 'system';
  if (mode.startsWith('verify') && ca === undefined && !usesPublicRoots) {
    const lack = root ? `there is no file ${root}` : 'none is named';
    throw new Error(`sslmode=${mode} needs a certificate to trust in sslrootcert, and ${lack}`);
  }
  if (ca === '') throw new Error('the file of certificates to trust, sslrootcert, is empty');
  return {
    ca,
    crl: ca && read('sslcrl', 'root.crl'),
    cert: read('sslcert', 'postgresql.crt'),
    key: read('sslkey', 'postgresql.key'),
    passphrase: setting('sslpassword'),
    rejectUnauthorized: mode === 'verify-full' || ca !== undefined,
    ...(mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
}

function libpqFolder(): string {
  const appData = process.platform === 'win32' && process.env.APPDATA;
  return appData ? join(appData, 'postgresql') : join(homedir(), '.postgresql');
}
