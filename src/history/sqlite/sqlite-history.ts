import type { Origin } from '../../core/record.ts';
import { readJson } from '../../core/schema.ts';
import type { Category, FinishedGame, Summary } from '../../games/summary.ts';
import {
  type History,
  isHeldBy,
  judgeProgress,
  type Ownership,
  type PageQuery,
  type SavedGame,
  type SaveResult,
  type SaveUpdate,
  type Series,
} from '../history.ts';
import type { Attempt, KeptBreakdown, OwnDrill } from '../learning.ts';
import type { DataFile } from './data-file.ts';
import { deleteGame, insertGame, updateOwnNames } from './game-changes.ts';
import {
  insertAttempt,
  selectAttempts,
  selectBreakdowns,
  selectDrills,
  selectUnsearched,
} from './learning-queries.ts';
import {
  selectFastest,
  selectPreferences,
  selectRecordIds,
  selectSeries,
  selectSummaries,
} from './queries.ts';
import { LOCK_WAIT_MS, type Sqlite } from './sqlite.ts';

/** A move must not hang on a lock. If its save fails, the next one catches up. */
const MOVE_LOCK_WAIT_MS = 300;

export class SqliteHistory implements History {
  readonly #file: DataFile;

  constructor(file: DataFile) {
    this.#file = file;
  }

  async preferences(): Promise<Record<string, unknown>> {
    const rows = await this.#file.use(selectPreferences);
    return Object.fromEntries(rows.map(({ key, value }) => [key, readJson(value)]));
  }

  async setPreferences(changes: Record<string, unknown>): Promise<void> {
    await this.#write((database) => {
      for (const [key, value] of Object.entries(changes)) {
        if (value === null) database.run('delete from preferences where key = ?', key);
        else database.run('replace into preferences values (?, ?)', key, JSON.stringify(value));
      }
    });
  }

  async saveProgress(progress: SaveUpdate): Promise<SaveResult> {
    // It skips the wait for the disk too: a move survives a kill, though not a power cut.
    const settings = `pragma busy_timeout = ${MOVE_LOCK_WAIT_MS}; pragma synchronous = normal`;
    return this.#file.use((database) => {
      database.exec(settings);
      try {
        return database.transaction(() => writeProgress(database, progress));
      } finally {
        database.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}; pragma synchronous = full`);
      }
    });
  }

  async savedGames(): Promise<SavedGame[]> {
    const sql = 'select id, game, level, elapsedMs, savedAt from saves order by savedAt desc';
    return this.#file.use((database) => database.all<SavedGame>(sql));
  }

  async claim(id: string, owner: string): Promise<unknown> {
    return this.#write((database) => {
      const save = database.get<{ elapsedMs: number; input: string | null; head: string | null }>(
        'select elapsedMs, input, head from saves left join saved_heads using (id) where id = ?',
        id,
      );
      if (!save) return null;
      database.run('update saves set owner = ? where id = ?', owner, id);
      const actions = database.all<{ action: string }>(
        'select action from saved_actions where id = ? order by step',
        id,
      );
      return {
        ...Object(readJson(save.head)),
        log: actions.map(({ action }) => readJson(action)),
        elapsedMs: save.elapsedMs,
        input: readJson(save.input) ?? undefined,
      };
    });
  }

  async finish(id: string, owner: string, game: FinishedGame | null): Promise<boolean> {
    return this.#write((database) => {
      if (!isHeldBy(ownershipOf(database, id), owner)) return false;
      database.run('delete from saves where id = ?', id);
      if (game) insertGame(database, game);
      return true;
    });
  }

  async add(games: FinishedGame[]): Promise<number> {
    return this.#write((database) => games.filter((game) => insertGame(database, game)).length);
  }

  async forget(ids: string[]): Promise<void> {
    await this.#write((database) => {
      for (const id of ids) deleteGame(database, id);
    });
  }

  async setOwnNames(names: string[]): Promise<void> {
    await this.#write((database) => updateOwnNames(database, names));
  }

  async summaries(query: PageQuery): Promise<Summary[]> {
    return this.#file.use((database) => selectSummaries(database, query));
  }

  async recordIds(): Promise<string[]> {
    return this.#file.use(selectRecordIds);
  }

  async record(id: string): Promise<unknown> {
    const row = await this.#file.use((database) =>
      database.get<{ record: string }>('select record from records where id = ?', id),
    );
    return row ? (readJson(row.record) ?? {}) : null;
  }

  async fastest(category: Category, limit: number, origin?: Origin): Promise<Summary[]> {
    return this.#file.use((database) => selectFastest(database, category, limit, origin));
  }

  async series(): Promise<Series[]> {
    return this.#file.use(selectSeries);
  }

  async addAttempts(attempts: Attempt[]): Promise<number> {
    return this.#write(
      (database) => attempts.filter((each) => insertAttempt(database, each)).length,
    );
  }

  async attempts(): Promise<Attempt[]> {
    return this.#file.use(selectAttempts);
  }

  async setDrills(gameId: string, drills: OwnDrill[]): Promise<void> {
    await this.#write((database) =>
      database.run('replace into drills values (?, ?)', gameId, JSON.stringify(drills)),
    );
  }

  async drills(): Promise<OwnDrill[]> {
    return this.#file.use(selectDrills);
  }

  async unsearched(gameIds: string[]): Promise<string[]> {
    return this.#file.use((database) => selectUnsearched(database, gameIds));
  }

  async setBreakdown(breakdown: KeptBreakdown): Promise<void> {
    const values = [breakdown.id, JSON.stringify(breakdown)];
    await this.#write((database) =>
      database.run('replace into breakdowns values (?, ?)', ...values),
    );
  }

  async breakdowns(gameIds: string[]): Promise<KeptBreakdown[]> {
    return this.#file.use((database) => selectBreakdowns(database, gameIds));
  }

  #write<T>(work: (database: Sqlite) => T): Promise<T> {
    return this.#file.use((database) => database.transaction(() => work(database)));
  }
}

function ownershipOf(database: Sqlite, id: string): Ownership {
  return {
    finished: database.get('select 1 from records where id = ?', id) !== undefined,
    owner: database.get<{ owner: string }>('select owner from saves where id = ?', id)?.owner,
  };
}

function writeProgress(database: Sqlite, progress: SaveUpdate): SaveResult {
  const { id, owner, game, level, elapsedMs, savedAt, head, from, actions, input } = progress;
  const result = judgeProgress(ownershipOf(database, id), progress);
  if (result !== 'saved') return result;

  database.run(
    `insert into saves values (?, ?, ?, ?, ?, ?, ?) on conflict do update
     set elapsedMs = excluded.elapsedMs, savedAt = excluded.savedAt, input = excluded.input`,
    id,
    owner,
    game,
    level,
    elapsedMs,
    savedAt,
    JSON.stringify(input ?? null),
  );
  if (head) database.run('replace into saved_heads values (?, ?)', id, JSON.stringify(head));
  const putAction = 'replace into saved_actions values (?, ?, ?)';
  for (const [index, action] of actions.entries()) {
    database.run(putAction, id, from + index, JSON.stringify(action));
  }
  return 'saved';
}
