import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { freePort } from '../../support/free-port.ts';

const RELEASES = '/usr/lib/postgresql';
const PROGRAMS = (existsSync(RELEASES) ? readdirSync(RELEASES) : [])
  .map((release) => join(RELEASES, release, 'bin'))
  .find((folder) => existsSync(join(folder, 'initdb')));
const NO_PROGRAMS = "install Debian's postgresql and openssl, or use .ci/run, which does";

/** `tls` and `plain` get in only as their names say, and `deduce` only with its password. */
const ACCESS = `local all all trust
hostssl all tls 127.0.0.1/32 trust
hostnossl all plain 127.0.0.1/32 trust
host all admin,reader 127.0.0.1/32 trust
host all deduce 127.0.0.1/32 scram-sha-256
`;

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** A suite that starts a PostgreSQL of its own. Without the programs, it says how to get them. */
export function describeWithCluster(name: string, suite: () => void): void {
  if (PROGRAMS) describe(name, suite);
  else {
    process.stderr.write(`Skipped "${name}": ${NO_PROGRAMS}.\n`);
    it.skip(`${name} (${NO_PROGRAMS})`);
  }
}

/** A PostgreSQL on loopback, whose self-signed certificate names only `localhost`. */
export async function startCluster() {
  // Its path must be short, for the socket's sake, and open to the user postgres.
  const folder = mkdtempSync('/tmp/deduce-cluster.');
  const port = await freePort();
  // PostgreSQL refuses to be run by root.
  const asOwner = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
  if (asOwner.length > 0) execFileSync('chown', ['postgres', folder]);

  function shell(script: string, input?: string): string {
    const [program, ...words] = [...asOwner, 'sh', '-ec', `PATH="${PROGRAMS}:$PATH"; ${script}`];
    const env = { PATH: process.env.PATH, PGHOST: folder, PGPORT: `${port}`, PGUSER: 'admin' };
    return execFileSync(program, words, { cwd: folder, env, input, stdio: 'pipe' }).toString();
  }

  writeFileSync(join(folder, 'access'), ACCESS, { mode: 0o644 });
  shell(`for name in server stranger; do
      openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 \
        -subj /CN=localhost -keyout $name.key -out $name.crt
    done
    initdb --pgdata data --username admin --encoding UTF8 --locale C --no-sync
    cp access data/pg_hba.conf
    cp -p server.key server.crt data
    echo 'ssl = on' >>data/postgresql.conf
    pg_ctl start --pgdata data --log log --wait -o "-h 127.0.0.1 -k ${folder} -c fsync=off"
    psql postgres -c 'create user tls superuser; create user plain superuser'`);
  return {
    folder,
    port,
    /** Runs commands as the cluster's administrator. */
    shell,
    stop() {
      shell('pg_ctl stop --pgdata data --mode immediate');
      rmSync(folder, { recursive: true });
    },
  };
}
