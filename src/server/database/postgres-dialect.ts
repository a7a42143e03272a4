import { Socket } from 'node:net';
import {
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresDialect,
  PostgresDriver,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';

const IDLE_MS = 5000;
const CONNECTIONS = 10;
/** How long the database has to say that it gave up, before the line is taken for dead. */
const LAST_WORD_MS = 2000;

/** A lost connection fails whatever query needs it. Unheard, its event would end the process. */
const ignore = () => undefined;

/**
 * With `patienceMs`, the database ends a statement that takes so long, and a transaction left idle
 * for so long. Only it can: a query that waits for a lock never notices that its socket was cut.
 */
export function postgresDialect(config: pg.ClientConfig, patienceMs = 0): Dialect {
  const types = new pg.TypeOverrides();
  // Times and counts are far inside what a number holds exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    ...config,
    types,
    max: CONNECTIONS,
    idleTimeoutMillis: IDLE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: IDLE_MS,
    // These are set by statements, since a pooler may refuse them in the opening message.
    onConnect: (client) =>
      client.on('error', ignore).query(`set statement_timeout = ${patienceMs}; set lock_timeout = 0;
        set idle_in_transaction_session_timeout = ${patienceMs}`),
    // The driver's query timeout would hand back a connection with its transaction still open.
    stream() {
      const socket = new Socket();
      return socket.setTimeout(patienceMs && patienceMs + LAST_WORD_MS, () => socket.destroy());
    },
  });
  pool.on('error', ignore);
  return Object.assign(new PostgresDialect({ pool }), {
    createDriver: (): Driver => new ReadCommittedDriver({ pool }),
  });
}

/**
 * A transaction here takes a lock and then reads what the last holder wrote. A host may have made
 * a stricter level the default, at which it would read from before its wait, or fail.
 */
class ReadCommittedDriver extends PostgresDriver {
  override beginTransaction(connection: DatabaseConnection, settings: TransactionSettings) {
    const isolationLevel = settings.isolationLevel ?? 'read committed';
    return super.beginTransaction(connection, { ...settings, isolationLevel });
  }
}
