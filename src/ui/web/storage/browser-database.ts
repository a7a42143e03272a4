import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { GameTypes, Ms } from '../../../core/game.ts';
import type { GameRecord, InputTrack, TimedAction } from '../../../core/record.ts';
import type { Summary } from '../../../games/summary.ts';
import type { SavedGame } from '../../../history/history.ts';
import type { Attempt, KeptBreakdown, OwnDrill } from '../../../history/learning.ts';

export const DATABASE_NAME = 'deduce';

/** How long anything waits for an old tab to let go of the database. */
const PATIENCE_MS = 3000;

/** A save is kept in three parts, so that a move writes neither the deal nor the earlier moves. */
interface Schema extends DBSchema {
  preferences: { key: string; value: { key: string; value: unknown } };
  saves: { key: string; value: { saved: SavedGame; owner: string; input?: InputTrack } };
  heads: { key: string; value: GameRecord };
  actions: { key: [id: string, step: number]; value: TimedAction<GameTypes> };
  records: { key: string; value: GameRecord };
  summaries: {
    key: string;
    /** Only a ranked win has `rankedMs`, so only those are in the index of scores. */
    value: { summary: Summary; rankedMs?: Ms };
    indexes: Record<'byDate' | 'byCategory' | 'byScore', IDBValidKey[]>;
  };
  attempts: { key: string; value: Attempt; indexes: { byDate: string } };
  /** By the game that was searched for them. */
  drills: { key: string; value: OwnDrill[] };
  breakdowns: { key: string; value: KeptBreakdown };
}

const STORES = [
  'preferences',
  'saves',
  'heads',
  'actions',
  'records',
  'summaries',
  'attempts',
  'drills',
  'breakdowns',
] as const;

export type Connection = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

function createStores(database: Connection): void {
  database.createObjectStore('preferences', { keyPath: 'key' });
  database.createObjectStore('saves', { keyPath: 'saved.id' });
  database.createObjectStore('heads');
  database.createObjectStore('actions');
  database.createObjectStore('records', { keyPath: 'id' });
  const summaries = database.createObjectStore('summaries', { keyPath: 'summary.id' });
  const category = ['summary.game', 'summary.level', 'summary.variant'];
  const date = ['summary.startedAt', 'summary.id'];
  summaries.createIndex('byDate', date);
  summaries.createIndex('byCategory', [...category, ...date]);
  summaries.createIndex('byScore', [...category, 'rankedMs']);
}

function addLearning(database: Connection): void {
  database.createObjectStore('attempts', { keyPath: 'id' }).createIndex('byDate', 'at');
  database.createObjectStore('drills');
}

/** Summaries gain the name in another program's game, and whether a game of Minesweeper had flags. */
async function addProgress(database: Connection, transaction: Upgrading): Promise<void> {
  database.createObjectStore('breakdowns', { keyPath: 'id' });
  for await (const cursor of transaction.objectStore('summaries')) {
    const { summary } = cursor.value;
    const record = await transaction.objectStore('records').get(summary.id);
    if (summary.game !== 'mines' || !Array.isArray(record?.log)) continue;
    const flagged = Number(record.log.some((action) => action?.type === 'flag'));
    summary.measures = { ...summary.measures, flagged };
    if (summary.origin === 'foreign') summary.player = record.source?.player ?? '';
    await cursor.update({ ...cursor.value, summary });
  }
}

type Upgrading = IDBPTransaction<Schema, (typeof STORES)[number][], 'versionchange'>;
type Upgrade = (database: Connection, transaction: Upgrading) => unknown;

/** Each entry takes the database one version on. A released entry is never edited. */
export const UPGRADES: Upgrade[] = [createStores, addLearning, addProgress];

const BLOCKED = 'an older Deduce is open in another tab, so close that one';

/** A browser's own error for a full store may have no message at all. */
function explain(error: unknown): never {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  throw isFull ? new Error("this browser's storage is full", { cause: error }) : error;
}

/** The IndexedDB database. It connects again whenever its connection has gone. */
export class BrowserDatabase {
  readonly #upgrades: Upgrade[];
  #connection: Promise<Connection> | undefined;

  constructor(upgrades = UPGRADES) {
    this.#upgrades = upgrades;
  }

  connect(): Promise<Connection> {
    this.#connection ??= new Promise((resolve, reject) => {
      // Only the first tab that waits is told so, which is why this goes by the clock.
      const timer = setTimeout(() => reject(new Error(BLOCKED)), PATIENCE_MS);
      const stopTimer = () => clearTimeout(timer);
      const fail = (error: unknown) => {
        this.#connection = undefined;
        reject(error);
      };
      this.#open(stopTimer).then(resolve, fail).finally(stopTimer);
    });
    return this.#connection;
  }

  /**
   * All of the work is written or none of it, and no other tab writes in between. Only a strict
   * write is sure to survive a power cut, and no browser makes that its default.
   */
  async write<T>(
    work: (transaction: Transaction) => Promise<T>,
    durability: IDBTransactionDurability = 'strict',
  ): Promise<T> {
    const transaction = (await this.connect()).transaction(STORES, 'readwrite', { durability });
    const working = work(transaction).catch((error: unknown) => {
      // A failed request has aborted it already.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([working, transaction.done]).catch(explain);
    return result;
  }

  async #open(upgrading: () => void): Promise<Connection> {
    const forget = () => {
      this.#connection = undefined;
    };
    try {
      const connection: Connection = await openDB<Schema>(DATABASE_NAME, this.#upgrades.length, {
        upgrade: (database, version, _, transaction) => {
          upgrading();
          for (const upgrade of this.#upgrades.slice(version)) upgrade(database, transaction);
        },
        terminated: forget,
        // A newer release in another tab cannot start until this one lets go.
        blocking() {
          connection.close();
          forget();
        },
      });
      this.#connection = Promise.resolve(connection);
      return connection;
    } catch (error) {
      const isTooNew = error instanceof DOMException && error.name === 'VersionError';
      const cause = isTooNew
        ? 'a newer release has taken over your games, so close its tabs and open it again'
        : 'this browser is blocking its storage';
      throw new Error(cause, { cause: error });
    }
  }
}
