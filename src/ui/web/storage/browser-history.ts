import type { Origin } from '../../../core/record.ts';
import {
  type Category,
  type FinishedGame,
  type Summary,
  withOwnNames,
} from '../../../games/summary.ts';
import {
  type History,
  isHeldBy,
  judgeProgress,
  namesIn,
  newestFirst,
  OWN_NAMES_KEY,
  type Ownership,
  type PageQuery,
  type SavedGame,
  type SaveResult,
  type SaveUpdate,
  type Series,
} from '../../../history/history.ts';
import type { Attempt, KeptBreakdown, OwnDrill } from '../../../history/learning.ts';
import type { BrowserDatabase, Transaction } from './browser-database.ts';

/** A history in IndexedDB, which all of a browser's tabs share. */
export class BrowserHistory implements History {
  readonly database: BrowserDatabase;
  #hasAskedToPersist = false;

  constructor(database: BrowserDatabase) {
    this.database = database;
  }

  async preferences(): Promise<Record<string, unknown>> {
    const connection = await this.database.connect();
    const rows = await connection.getAll('preferences');
    return Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  }

  setPreferences(changes: Record<string, unknown>): Promise<void> {
    return this.database.write(async (transaction) => {
      const preferences = transaction.objectStore('preferences');
      for (const [key, value] of Object.entries(changes)) {
        await (value === null ? preferences.delete(key) : preferences.put({ key, value }));
      }
    });
  }

  saveProgress(progress: SaveUpdate): Promise<SaveResult> {
    const { owner, head, from, actions, input, ...saved } = progress;
    const save = async (transaction: Transaction) => {
      const result = judgeProgress(await ownershipOf(transaction, saved.id), progress);
      if (result !== 'saved') return result;
      const log = transaction.objectStore('actions');
      await Promise.all([
        transaction.objectStore('saves').put({ saved, owner, input }),
        head && transaction.objectStore('heads').put(head, saved.id),
        ...actions.map((action, index) => log.put(action, [saved.id, from + index])),
      ]);
      return result;
    };
    // A move does not wait for the disk: it survives a crash, though not a power cut.
    return this.database.write(save, 'relaxed');
  }

  async savedGames(): Promise<SavedGame[]> {
    const connection = await this.database.connect();
    const saves = (await connection.getAll('saves')).map(({ saved }) => saved);
    return saves.length > 0 ? newestFirst((await loadChecks()).checkedSaves(saves)) : [];
  }

  claim(id: string, owner: string): Promise<unknown> {
    return this.database.write(async (transaction) => {
      const saves = transaction.objectStore('saves');
      const save = await saves.get(id);
      if (!save) return null;
      await saves.put({ ...save, owner });
      const head = await transaction.objectStore('heads').get(id);
      const log = await transaction.objectStore('actions').getAll(startingWith([id]));
      return { ...head, log, elapsedMs: save.saved.elapsedMs, input: save.input };
    });
  }

  finish(id: string, owner: string, game: FinishedGame | null): Promise<boolean> {
    if (game) this.#askToPersist();
    return this.database.write(async (transaction) => {
      if (!isHeldBy(await ownershipOf(transaction, id), owner)) return false;
      await Promise.all([
        transaction.objectStore('saves').delete(id),
        transaction.objectStore('heads').delete(id),
        transaction.objectStore('actions').delete(startingWith([id])),
        game && insertGame(transaction, game),
      ]);
      return true;
    });
  }

  add(games: FinishedGame[]): Promise<number> {
    this.#askToPersist();
    return this.database.write(async (transaction) => {
      const names = namesIn(
        (await transaction.objectStore('preferences').get(OWN_NAMES_KEY))?.value,
      );
      let added = 0;
      for (const { record, summary } of games) {
        if (await insertGame(transaction, { record, summary: withOwnNames(summary, names) }))
          added++;
      }
      return added;
    });
  }

  forget(ids: string[]): Promise<void> {
    return this.database.write(async (transaction) => {
      for (const store of ['records', 'summaries', 'drills', 'breakdowns'] as const)
        await Promise.all(ids.map((id) => transaction.objectStore(store).delete(id)));
    });
  }

  setOwnNames(names: string[]): Promise<void> {
    return this.database.write(async (transaction) => {
      await transaction.objectStore('preferences').put({ key: OWN_NAMES_KEY, value: names });
      const changes = (await transaction.objectStore('summaries').getAll()).flatMap((row) => {
        const summary = withOwnNames(row.summary, names);
        if (!summary.isOwnName === !row.summary.isOwnName) return [];
        return [
          putSummary(transaction, summary),
          transaction.objectStore('drills').delete(summary.id),
        ];
      });
      await Promise.all(changes);
    });
  }

  async summaries({ category, before, limit }: PageQuery): Promise<Summary[]> {
    if (limit === 0) return [];
    const { store } = (await this.database.connect()).transaction('summaries');
    const index = store.index(category ? 'byCategory' : 'byDate');
    const prefix = category ? keyOf(category) : [];
    const end = before ? [...prefix, before.startedAt, before.id] : [...prefix, []];
    const upToEnd = (start: IDBValidKey) => IDBKeyRange.bound(start, end, false, true);
    // The page's first key is found first, since one request for all its rows is far quicker than a cursor.
    const newest = await index.openKeyCursor(upToEnd(prefix), 'prev');
    const oldest = limit > 1 ? await newest?.advance(limit - 1) : newest;
    const rows = await index.getAll(upToEnd(oldest?.key ?? prefix));
    return summariesIn(rows.reverse());
  }

  async recordIds(): Promise<string[]> {
    const connection = await this.database.connect();
    return connection.getAllKeys('records');
  }

  async record(id: string): Promise<unknown> {
    const connection = await this.database.connect();
    return (await connection.get('records', id)) ?? null;
  }

  async fastest(category: Category, limit: number, origin?: Origin): Promise<Summary[]> {
    const connection = await this.database.connect();
    const range = startingWith(keyOf(category));
    const rows = await connection.getAllFromIndex(
      'summaries',
      'byScore',
      range,
      origin ? undefined : limit,
    );
    const wanted = rows.filter(({ summary }) => summary.origin === (origin ?? summary.origin));
    return summariesIn(wanted.slice(0, limit));
  }

  async series(): Promise<Series[]> {
    const { seriesOf } = await import('../../../history/series.ts');
    return seriesOf(await this.everySummary());
  }

  /** Oldest first. They are sorted here, since an index looks up each row by itself. */
  async everySummary(): Promise<Summary[]> {
    const connection = await this.database.connect();
    return (await summariesIn(await connection.getAll('summaries'))).sort(byDate);
  }

  addAttempts(attempts: Attempt[]): Promise<number> {
    return this.database.write(async (transaction) => {
      const store = transaction.objectStore('attempts');
      let added = 0;
      for (const attempt of attempts) {
        if ((await store.count(attempt.id)) > 0) continue;
        await store.add(attempt);
        added++;
      }
      return added;
    });
  }

  async attempts(): Promise<Attempt[]> {
    const connection = await this.database.connect();
    const rows = await connection.getAllFromIndex('attempts', 'byDate');
    return rows.length > 0 ? (await loadChecks()).checkedAttempts(rows) : [];
  }

  async setDrills(gameId: string, drills: OwnDrill[]): Promise<void> {
    await this.database.write(
      (transaction) => transaction.objectStore('drills').put(drills, gameId),
      'relaxed',
    );
  }

  async drills(): Promise<OwnDrill[]> {
    const connection = await this.database.connect();
    const rows = (await connection.getAll('drills')).flat();
    return rows.length > 0 ? (await loadChecks()).checkedDrills(rows) : [];
  }

  async unsearched(gameIds: string[]): Promise<string[]> {
    const { store } = (await this.database.connect()).transaction('drills');
    const counts = await Promise.all(gameIds.map((id) => store.count(id)));
    return gameIds.filter((_, index) => counts[index] === 0);
  }

  async setBreakdown(breakdown: KeptBreakdown): Promise<void> {
    await this.database.write(
      (transaction) => transaction.objectStore('breakdowns').put(breakdown),
      'relaxed',
    );
  }

  async breakdowns(gameIds: string[]): Promise<KeptBreakdown[]> {
    const { store } = (await this.database.connect()).transaction('breakdowns');
    const rows = await Promise.all(gameIds.map((id) => store.get(id)));
    return (await loadChecks()).checkedBreakdowns(rows.filter(Boolean));
  }

  /** Firefox puts this question to the player, so it waits until there is a game to keep. */
  #askToPersist(): void {
    if (this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    globalThis.navigator?.storage?.persist?.().catch(() => false);
  }
}

/** The schemas are a sixth of the app's script, and an empty history needs none. */
const loadChecks = () => import('./checked-rows.ts');

async function summariesIn(rows: { summary: unknown }[]): Promise<Summary[]> {
  const summaries = rows.map(({ summary }) => summary);
  return rows.length > 0 ? (await loadChecks()).checkedSummaries(summaries) : [];
}

type Dated = Pick<Summary, 'startedAt' | 'id'>;

/** The order of the index of dates. */
export function byDate(a: Dated, b: Dated): number {
  const key = a.startedAt === b.startedAt ? 'id' : 'startedAt';
  return Number(a[key] > b[key]) - Number(a[key] < b[key]);
}

const keyOf = ({ game, level, variant }: Category) => [game, level, variant];

/** An array sorts after any number or text, so this spans every key with the prefix. */
const startingWith = (prefix: string[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

async function ownershipOf(transaction: Transaction, id: string): Promise<Ownership> {
  const [records, save] = await Promise.all([
    transaction.objectStore('records').count(id),
    transaction.objectStore('saves').get(id),
  ]);
  return { finished: records > 0, owner: save?.owner };
}

/** False if the game was there already. */
async function insertGame(
  transaction: Transaction,
  { record, summary }: FinishedGame,
): Promise<boolean> {
  const records = transaction.objectStore('records');
  if ((await records.count(record.id)) > 0) return false;
  await records.add(record);
  await putSummary(transaction, summary);
  return true;
}

function putSummary(transaction: Transaction, summary: Summary): Promise<string> {
  const rankedMs = summary.ranked ? summary.scoreMs : undefined;
  return transaction.objectStore('summaries').put({ summary, rankedMs });
}
