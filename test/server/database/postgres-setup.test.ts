import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { messageOf } from '../../../src/core/result.ts';
import { openDatabase } from '../../../src/server/database/open.ts';
import { freshHome, run } from '../../support/command.ts';
import { openLeaderboard, withAda } from '../../support/leaderboard.ts';
import { type Cluster, describeWithCluster, startCluster } from './cluster.ts';

const IS_ENCRYPTED = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';

describeWithCluster('a PostgreSQL as a host sets it up', () => {
  let cluster: Cluster;
  beforeAll(async () => {
    cluster = await startCluster();
    return cluster.stop;
  }, 60_000);
  afterEach(() => void vi.unstubAllEnvs());

  const at = (login: string, database: string) =>
    `postgres://${login}@127.0.0.1:${cluster.port}/${database}`;

  function addressFor(login: string, query: string): string {
    const settings = query.replace(/\w+\.crt/, (file) => join(cluster.folder, file));
    return `postgres://${login}:${cluster.port}/postgres?${settings}`;
  }

  async function wayIn(address: string): Promise<string> {
    const db = await openDatabase(address).catch(messageOf);
    if (typeof db === 'string') return db;
    const { rows } = await sql.raw<{ ssl: boolean }>(IS_ENCRYPTED).execute(db);
    await db.destroy();
    return rows[0].ssl ? 'encrypted' : 'in the clear';
  }

  function wayOfPsql(address: string): string {
    const answer = cluster.shell(`psql '${address}' -Atc '${IS_ENCRYPTED}' || true`).trim();
    return { t: 'encrypted', f: 'in the clear' }[answer] ?? 'Cannot open';
  }

  it.each([
    ['admin@127.0.0.1', '', 'encrypted'],
    ['admin@127.0.0.1', 'sslmode=disable', 'in the clear'],
    ['tls@127.0.0.1', 'sslmode=disable', 'no encryption'],
    ['admin@127.0.0.1', 'sslmode=allow', 'in the clear'],
    ['tls@127.0.0.1', 'sslmode=allow', 'encrypted'],
    ['admin@127.0.0.1', 'sslmode=prefer', 'encrypted'],
    ['plain@127.0.0.1', 'sslmode=prefer', 'in the clear'],
    ['admin@127.0.0.1', 'sslmode=prefer&sslrootcert=stranger.crt', 'in the clear'],
    ['admin@127.0.0.1', 'sslmode=require', 'encrypted'],
    ['admin@127.0.0.1', 'ssl=true', 'encrypted'],
    ['plain@127.0.0.1', 'sslmode=require', 'SSL encryption'],
    ['admin@127.0.0.1', 'sslmode=require&sslrootcert=server.crt', 'encrypted'],
    ['admin@127.0.0.1', 'sslmode=require&sslrootcert=stranger.crt', 'self-signed'],
    ['admin@127.0.0.1', 'sslmode=verify-ca', 'needs a certificate to trust'],
    ['admin@127.0.0.1', 'sslmode=verify-ca&sslrootcert=server.crt', 'encrypted'],
    ['admin@127.0.0.1', 'sslmode=verify-ca&sslrootcert=stranger.crt', 'self-signed'],
    ['admin@localhost', 'sslmode=verify-full', 'self-signed'],
    ['admin@localhost', 'sslmode=verify-full&sslrootcert=server.crt', 'encrypted'],
    ['admin@127.0.0.1', 'sslmode=verify-full&sslrootcert=server.crt', 'does not match'],
    ['admin@localhost', 'sslmode=verify-full&sslrootcert=lost.crt', 'there is no file'],
    ['admin@localhost', 'sslmode=verify-ca&sslrootcert=system', 'needs sslmode=verify-full'],
    ['admin@127.0.0.1', 'sslmode=requir', 'not one of disable, allow'],
  ])('does as psql does for %s with "%s"', async (login, query, expected) => {
    const address = addressFor(login, query);
    const way = await wayIn(address);
    expect(way).toContain(expected);
    expect(way).toContain(wayOfPsql(address));
  });

  it('takes from the environment what the address leaves out, and spares a socket', async () => {
    vi.stubEnv('PGSSLMODE', 'verify-ca');
    vi.stubEnv('PGSSLROOTCERT', join(cluster.folder, 'stranger.crt'));
    expect(await wayIn(at('admin', 'postgres'))).toContain('self-signed');
    expect(await wayIn(at('admin', 'postgres?sslmode=disable'))).toBe('in the clear');
    expect(await wayIn(at('admin', `postgres?host=${cluster.folder}`))).toBe('in the clear');
  });

  it("follows the manual's recipe, and lets a role that only reads back up", async () => {
    const recipe = `${/^createuser .*\ncreatedb .*/m.exec(readFileSync('docs/hosting.md', 'utf8'))}`;
    // With no terminal, createuser takes the password from its input.
    cluster.shell(`setsid --wait ${recipe}`, 'password\npassword\n');
    const [old, move, backup] = ['old', 'move', 'backup'].map((name) => join(freshHome(), name));
    await withAda(old);
    const address = at('deduce:password', 'deduce');
    expect(await run(['host', 'backup', move, '--database', old])).toMatchObject({ stderr: '' });
    expect(await run(['host', 'restore', move, '--database', address])).toMatchObject({
      stderr: '',
    });
    await (await openLeaderboard(address)).guest.join('小明');

    cluster.shell(`psql deduce -c 'create user reader in role pg_read_all_data'`);
    const flags = ['--database', at('reader', 'deduce')];
    expect(await run(['host', 'backup', backup, ...flags])).toMatchObject({ stderr: '' });
    const { db } = await openLeaderboard(backup);
    const players = await db.selectFrom('players').select('name').orderBy('name').execute();
    expect(players).toEqual([{ name: 'Ada' }, { name: '小明' }]);

    cluster.shell(`createdb unowned; psql unowned -c 'revoke create on schema public from public'`);
    await expect(openDatabase(at('deduce:password', 'unowned'))).rejects.toThrow(
      /denied.*createdb -O/,
    );
    await expect(openDatabase(at('deduce:wrong', 'deduce'))).rejects.toThrow(
      /database: password authentication failed for user "deduce"\.$/,
    );
  });

  it('refuses a database that is not UTF-8, but lets its players out', async () => {
    cluster.shell('createdb -E LATIN1 -T template0 latin');
    const address = at('admin', 'latin');
    await expect(openDatabase(address)).rejects.toThrow(/encoding is LATIN1.*createdb .*-E UTF8/);

    const latin = await openDatabase(address, undefined, 'any');
    const player = { id: 'z', name: 'Zoë', name_key: 'zoe', banned: 0, joined_at: 0 };
    await latin.insertInto('players').values(player).execute();
    await latin.destroy();
    const backup = join(freshHome(), 'backup.db');
    await run(['host', 'backup', backup, '--database', address]);
    const { db } = await openLeaderboard(backup);
    expect(await db.selectFrom('players').selectAll().execute()).toEqual([player]);
  });

  it('goes without TLS on a server that has none, unless it is required', async () => {
    const setTls = (value: string) =>
      cluster.shell(
        `psql postgres -c 'alter system set ssl = ${value}' -c 'select pg_reload_conf()'`,
      );
    setTls('off');
    onTestFinished(() => void setTls('on'));
    await expect.poll(() => wayIn(at('admin', 'postgres'))).toBe('in the clear');
    expect(await wayIn(at('admin', 'postgres?sslmode=require'))).toContain('does not support SSL');
  });
});
