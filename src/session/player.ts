import type { Clock } from '../core/clock.ts';
import { InputError, UserFacingError } from '../core/result.ts';
import type { SettingValue } from '../core/setting.ts';
import { randomId, systemClock } from '../core/system.ts';
import { parseRecord } from '../games/parse-record.ts';
import type { AnyRecord, AnyRequest, BackgroundOf, GameId } from '../games/registry.ts';
import { definitionOf, isGameId } from '../games/registry.ts';
import { type History, newestFirst, type SavedGame } from '../history/history.ts';
import type { GameSession } from './game-session.ts';
import { HistoryGuard } from './history-guard.ts';
import { LocalGames } from './local-games.ts';
import { accountIn, type Online, type RankReport, refereedSaves } from './online.ts';
import { type SettingKey, type Settings, settingsFrom } from './settings.ts';

export interface PlayerOptions {
  loadOnline?(): Promise<Online>;
  /** Background work that is done in another thread, by game. */
  workers?: { [Id in GameId]?: BackgroundOf<Id> };
  clock?: Clock;
}

/** One person's games, settings and history: what every face is built around. */
export class Player {
  readonly history: History;

  readonly clock: Clock;
  readonly #options: PlayerOptions;
  readonly #guard: HistoryGuard;
  readonly #local: LocalGames;
  readonly #waitingNotices: string[] = [];
  /** Saves that could not be continued. They are kept, but not offered again. */
  readonly #unreadable = new Set<string>();
  #showNotice: ((notice: string) => void) | undefined;
  #settings = settingsFrom({});
  #session: GameSession | undefined;

  constructor(history: History, options: PlayerOptions = {}) {
    this.history = history;
    this.clock = options.clock ?? systemClock;
    this.#options = options;
    this.#guard = new HistoryGuard(history, (notice) => this.notify(notice));
    const background = (game: GameId) => this.background(game);
    this.#local = new LocalGames({ guard: this.#guard, clock: this.clock, background });
  }

  /** The game that is being played, until it is left. */
  get session(): GameSession | undefined {
    return this.#session;
  }

  get settings(): Settings {
    return this.#settings;
  }

  async background<Id extends GameId>(game: Id): Promise<BackgroundOf<Id>> {
    const work = this.#options.workers?.[game] ?? (await definitionOf(game).loadBackground());
    return work as BackgroundOf<Id>;
  }

  /** Undefined if the history fails. */
  preferences(): Promise<Record<string, unknown> | undefined> {
    return this.#guard.attempt((history) => history.preferences());
  }

  async loadSettings(): Promise<void> {
    const stored = await this.preferences();
    if (stored) this.#settings = settingsFrom(stored);
  }

  /** Whether the player has picked a value for a setting, and not left it at its default. */
  async hasChosen(key: SettingKey): Promise<boolean> {
    return (await this.preferences())?.[key] !== undefined;
  }

  /** A null resets its setting. */
  async changeSettings(changes: { [Key in SettingKey]?: SettingValue | null }): Promise<void> {
    this.#settings = settingsFrom({ ...this.#settings, ...changes });
    await this.#guard.attempt((history) => history.setPreferences(changes));
  }

  /** Tells the player something that belongs to no screen. It waits until a face listens. */
  notify(notice: string): void {
    if (this.#showNotice) this.#showNotice(notice);
    else this.#waitingNotices.push(notice);
  }

  onNotice(show: (notice: string) => void): void {
    this.#showNotice = show;
    this.#waitingNotices.splice(0).forEach(show);
  }

  async savedGames(): Promise<SavedGame[]> {
    const saves = await this.withHistory(async (history) =>
      newestFirst([...(await history.savedGames()), ...refereedSaves(await history.preferences())]),
    );
    return saves?.filter(({ game, id }) => isGameId(game) && !this.#unreadable.has(id)) ?? [];
  }

  async hasJoined(): Promise<boolean> {
    return accountIn((await this.preferences()) ?? {}) !== undefined;
  }

  /** Where a game stands on the leaderboard, once it is over. Asking uploads a new best. */
  async rankReportOf(session: GameSession): Promise<RankReport | undefined> {
    const ending = await session.ending;
    if (!ending || !(await this.hasJoined())) return undefined;
    const online = await this.online().catch(() => undefined);
    return online?.rankReport(session, ending);
  }

  /** If the history fails the player is told, and this gives undefined. */
  withHistory<T>(query: (history: History) => Promise<T>): Promise<T | undefined> {
    return this.#guard.attempt(query);
  }

  async start(request: AnyRequest): Promise<GameSession> {
    if (request.refereed) return this.#take(await (await this.online()).start(request));
    return this.#take(this.#local.start(request, this.#settings));
  }

  /** Plays on from part of a finished game. It sets no record. */
  tryFrom(record: AnyRecord, step: number): GameSession {
    return this.#take(this.#local.branch(record, step));
  }

  /** Continues a saved game, paused. If it cannot be, the player is told why. */
  async resume(id: string): Promise<GameSession | undefined> {
    const save = (await this.savedGames()).find((each) => each.id === id);
    if (save?.refereed) return this.#take(await (await this.online()).resume(id));
    const owner = randomId();
    const stored = await this.#guard.attempt((history) => history.claim(id, owner));
    if (stored === undefined) return undefined;
    try {
      if (stored === null) throw new InputError('it has been finished');
      return this.#take(this.#local.resume(parseRecord(stored), owner));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#unreadable.add(id);
      this.notify(`That game cannot be continued: ${error.message}.`);
      return undefined;
    }
  }

  /** Stops the clock of the game in play, if it runs. Gives a function that starts it again. */
  async interrupt(): Promise<() => unknown> {
    const seat = this.#session?.seat;
    if (!seat?.frame.running) return () => undefined;
    await seat.act({ type: 'pause' });
    return () => seat.act({ type: 'resume' });
  }

  /** Saves all that is unsaved. Call it before the program ends. */
  async leave(): Promise<void> {
    await this.#session?.leave();
    this.#session = undefined;
    await this.#guard.retry();
  }

  async online(): Promise<Online> {
    const online = await this.#options.loadOnline?.().catch(() => undefined);
    if (!online) throw new UserFacingError('The leaderboard could not be loaded.');
    return online;
  }

  #take(session: GameSession): GameSession {
    this.#session = session;
    return session;
  }
}
