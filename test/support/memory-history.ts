import type { GameRecord, Origin } from '../../src/core/record.ts';
import {
  type Category,
  type FinishedGame,
  type Summary,
  sameCategory,
  withOwnNames,
} from '../../src/games/summary.ts';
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
} from '../../src/history/history.ts';
import type { Attempt, KeptBreakdown, OwnDrill } from '../../src/history/learning.ts';
import { seriesOf } from '../../src/history/series.ts';

interface Save {
  saved: SavedGame;
  owner: string;
  record: GameRecord;
}

const sortKey = ({ startedAt, id }: Pick<Summary, 'startedAt' | 'id'>) => `${startedAt} ${id}`;

/** A history that lasts as long as the test. */
export class MemoryHistory implements History {
  readonly #preferences = new Map<string, unknown>();
  readonly #saves = new Map<string, Save>();
  readonly #games = new Map<string, FinishedGame>();
  readonly #attempts = new Map<string, Attempt>();
  readonly #drills = new Map<string, OwnDrill[]>();
  readonly #breakdowns = new Map<string, KeptBreakdown>();

  async preferences(): Promise<Record<string, unknown>> {
    return Object.fromEntries(this.#preferences);
  }

  async setPreferences(changes: Record<string, unknown>): Promise<void> {
    for (const [key, value] of Object.entries(changes)) {
      if (value === null) this.#preferences.delete(key);
      else this.#preferences.set(key, value);
    }
  }

  async saveProgress(progress: SaveUpdate): Promise<SaveResult> {
    const { owner, head, from, actions, input, ...saved } = progress;
    const result = judgeProgress(this.#ownership(saved.id), progress);
    const earlier = this.#saves.get(saved.id)?.record;
    const base = head ?? earlier;
    if (result !== 'saved' || !base) return result;
    const log = earlier?.log ?? [];
    log.splice(from, log.length, ...actions);
    const record = { ...base, log, input, elapsedMs: saved.elapsedMs };
    this.#saves.set(saved.id, { saved, owner, record });
    return result;
  }

  async savedGames(): Promise<SavedGame[]> {
    return newestFirst([...this.#saves.values()].map(({ saved }) => saved));
  }

  async claim(id: string, owner: string): Promise<unknown> {
    const save = this.#saves.get(id);
    if (save) save.owner = owner;
    return save?.record ?? null;
  }

  async finish(id: string, owner: string, game: FinishedGame | null): Promise<boolean> {
    if (!isHeldBy(this.#ownership(id), owner)) return false;
    this.#saves.delete(id);
    if (game) this.#games.set(id, game);
    return true;
  }

  async add(games: FinishedGame[]): Promise<number> {
    const before = this.#games.size;
    for (const game of games) {
      if (!this.#games.has(game.record.id)) this.#games.set(game.record.id, game);
    }
    return this.#games.size - before;
  }

  async forget(ids: string[]): Promise<void> {
    for (const id of ids)
      for (const store of [this.#games, this.#drills, this.#breakdowns]) store.delete(id);
  }

  async setOwnNames(names: string[]): Promise<void> {
    this.#preferences.set(OWN_NAMES_KEY, names);
    for (const { id, isOwnName } of this.#oldestFirst())
      if (isOwnName === false) this.#drills.delete(id);
  }

  async summaries({ category, before, limit }: PageQuery): Promise<Summary[]> {
    return this.#oldestFirst()
      .reverse()
      .filter((summary) => !category || sameCategory(summary, category))
      .filter((summary) => !before || sortKey(summary) < sortKey(before))
      .slice(0, limit);
  }

  async recordIds(): Promise<string[]> {
    return [...this.#games.keys()];
  }

  async record(id: string): Promise<unknown> {
    return this.#games.get(id)?.record ?? null;
  }

  async fastest(category: Category, limit: number, origin?: Origin): Promise<Summary[]> {
    const wins = this.#oldestFirst().filter(
      (each) =>
        each.ranked && sameCategory(each, category) && each.origin === (origin ?? each.origin),
    );
    return wins.sort((a, b) => a.scoreMs - b.scoreMs).slice(0, limit);
  }

  async series(): Promise<Series[]> {
    return seriesOf(this.#oldestFirst());
  }

  async addAttempts(attempts: Attempt[]): Promise<number> {
    const before = this.#attempts.size;
    for (const each of attempts)
      if (!this.#attempts.has(each.id)) this.#attempts.set(each.id, each);
    return this.#attempts.size - before;
  }

  async attempts(): Promise<Attempt[]> {
    return [...this.#attempts.values()].sort((a, b) => a.at.localeCompare(b.at));
  }

  async setDrills(gameId: string, drills: OwnDrill[]): Promise<void> {
    this.#drills.set(gameId, drills);
  }

  async drills(): Promise<OwnDrill[]> {
    return [...this.#drills.values()].flat();
  }

  async unsearched(gameIds: string[]): Promise<string[]> {
    return gameIds.filter((id) => !this.#drills.has(id));
  }

  async setBreakdown(breakdown: KeptBreakdown): Promise<void> {
    this.#breakdowns.set(breakdown.id, breakdown);
  }

  async breakdowns(gameIds: string[]): Promise<KeptBreakdown[]> {
    return gameIds.flatMap((id) => this.#breakdowns.get(id) ?? []);
  }

  #oldestFirst(): Summary[] {
    const names = namesIn(this.#preferences.get(OWN_NAMES_KEY));
    const summaries = [...this.#games.values()].map(({ summary }) => withOwnNames(summary, names));
    return summaries.sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
  }

  #ownership(id: string): Ownership {
    return { finished: this.#games.has(id), owner: this.#saves.get(id)?.owner };
  }
}
