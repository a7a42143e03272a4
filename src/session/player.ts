import type { Clock } from '../core/clock.ts';
import { InputError, UserFacingError } from '../core/result.ts';
import type { SettingValue } from '../core/setting.ts';
import { randomId, systemClock } from '../core/system.ts';
import {
  type AnyRecord,
  type AnyRequest,
  type BackgroundOf,
  definitionOf,
  type GameId,
  isGameId,
} from '../games/registry.ts';
import { type History, newestFirst, type SavedGame } from '../history/history.ts';
import { dayOf } from '../protocol/days.ts';
import type { GameSession } from './game-session.ts';
import { HistoryGuard } from './history-guard.ts';
import { LocalGames } from './local-games.ts';
import { type Notice, Notices } from './notices.ts';
import { accountIn, type Online, type RankReport } from './online.ts';
import { dayOfSeed, hasTriedDaily, seedIn } from './seeds.ts';
import { type SettingKey, type Settings, settingsFrom } from './settings.ts';

export interface PlayerOptions {
  loadOnline?(): Promise<Online>;
  /** Background work that is done in another thread, by game. */
  workers?: { [Id in GameId]?: () => Promise<BackgroundOf<Id>> };
  clock?: Clock;
}

const WAITING = 'Waiting for the leaderboard…';
const NOT_KEPT = 'That change could not be saved, so it may be gone when you come back.';

/** One person's games, settings and history: what every face is built around. */
export class Player {
  readonly history: History;
  readonly clock: Clock;
  readonly notices: Notices;
  readonly guard: HistoryGuard;
  readonly #options: PlayerOptions;
  readonly #local: LocalGames;
  /** Saves that could not be continued. They are kept, but not offered again. */
  readonly #unreadable = new Set<string>();
  #settings = settingsFrom({});
  #knowsSettings = false;
  #session: GameSession | undefined;
  #timesLeft = 0;
  #interruption: Notice | undefined;

  constructor(history: History, options: PlayerOptions = {}) {
    this.history = history;
    this.clock = options.clock ?? systemClock;
    this.notices = new Notices(this.clock);
    this.guard = new HistoryGuard(history, this.notices);
    this.#options = options;
    const background = (game: GameId) => this.background(game);
    this.#local = new LocalGames({ guard: this.guard, clock: this.clock, background });
  }

  /** The game that is being played, until it is left. */
  get session(): GameSession | undefined {
    return this.#session;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** False while defaults stand in for settings that could not be read. */
  get knowsSettings(): boolean {
    return this.#knowsSettings;
  }

  async background<Id extends GameId>(game: Id): Promise<BackgroundOf<Id>> {
    const work = await (this.#options.workers?.[game]?.() ?? definitionOf(game).loadBackground());
    return work as BackgroundOf<Id>;
  }

  preferences(): Promise<Record<string, unknown> | undefined> {
    return this.guard.read((history) => history.preferences());
  }

  async loadSettings(): Promise<void> {
    const stored = await this.preferences();
    // A change that waits to be stored is newer than what is.
    if (!stored || this.guard.isBehind) return;
    this.#settings = settingsFrom(stored);
    this.#knowsSettings = true;
  }

  /** Whether the player has picked a value for a setting, and not left it at its default. */
  async hasChosen(key: SettingKey): Promise<boolean> {
    return (await this.preferences())?.[key] !== undefined;
  }

  /** A null resets its setting. False, with a notice, if the change holds but was not stored. */
  async changeSettings(changes: { [Key in SettingKey]?: SettingValue | null }): Promise<boolean> {
    this.#settings = settingsFrom({ ...this.#settings, ...changes });
    await this.guard.store((history) => history.setPreferences(changes));
    if (this.guard.isBehind) this.notices.say(NOT_KEPT);
    return !this.guard.isBehind;
  }

  /** None, if the history fails. */
  async savedGames(): Promise<SavedGame[]> {
    return (await this.guard.read((history) => this.#savesIn(history))) ?? [];
  }

  /** For a list, which must not pass for empty. Throws an OutOfReachError. */
  needSavedGames(): Promise<SavedGame[]> {
    return this.guard.need((history) => this.#savesIn(history));
  }

  /** Drops a saved game for good. One that a server referees is given up there. */
  async discard({ id, refereed }: SavedGame): Promise<void> {
    if (refereed) return this.#askOnline((online) => online.games.discard(id));
    const owner = randomId();
    await this.guard.write(async (history) => {
      if (await history.claim(id, owner)) await history.finish(id, owner, null);
    });
  }

  async hasJoined(): Promise<boolean> {
    return accountIn((await this.preferences()) ?? {}) !== undefined;
  }

  /** Says where a game stands on the leaderboard, once it is over. Asking uploads a new best. */
  async watchRank(session: GameSession, show: (report: RankReport) => void): Promise<void> {
    const ending = await session.ending;
    if (!ending?.record.deal || !(await this.hasJoined())) return;
    const online = await this.online().catch(() => undefined);
    await online?.watchRank(session, ending, show);
  }

  /** A daily is played here, unranked, when there is no leaderboard to play it on. */
  start(request: AnyRequest): Promise<GameSession> {
    return this.#take(async () => {
      const isOnline = request.daily ? await this.hasJoined() : request.refereed;
      const remote = isOnline && (await this.#askOnline((online) => online.games.start(request)));
      if (remote) return remote;
      return request.daily ? this.#dailyHere(request) : this.#local.start(request, this.#settings);
    });
  }

  /** Plays on from part of a finished game, as practice. Throws an InputError if it is over there. */
  tryFrom(record: AnyRecord, step: number): Promise<GameSession> {
    return this.#take(async () => this.#local.branch(record, step, this.#settings));
  }

  /** Continues a saved game, paused. Throws a UserFacingError if it cannot be. */
  resume({ id, refereed }: Pick<SavedGame, 'id' | 'refereed'>): Promise<GameSession> {
    return this.#take(() =>
      refereed ? this.#askOnline((online) => online.games.resume(id)) : this.#resumeLocal(id),
    );
  }

  /** Opens a finished game at its result. */
  reopen(record: AnyRecord, { wasDaily = false } = {}): Promise<GameSession> {
    return this.#take(async () =>
      this.#local.reopen(record, seedIn(await this.preferences(), record.id), wasDaily),
    );
  }

  /** Stops the clock of the game in play, if it runs. Gives a function that starts it again. */
  async interrupt(): Promise<() => unknown> {
    const seat = this.#session?.seat;
    if (!seat?.frame.running) return () => undefined;
    await seat.act({ type: 'pause' });
    return () => seat.act({ type: 'resume' });
  }

  /** It is taken back once a game opens. */
  tellWhyInterrupted({ whyInterrupted }: GameSession): void {
    this.#interruption = this.notices.say(whyInterrupted);
  }

  /** Saves all that is unsaved. Call it before the program ends. */
  async leave(): Promise<void> {
    const session = this.#session;
    this.#timesLeft++;
    this.#session = undefined;
    await session?.leave();
    await this.guard.retry();
  }

  async online(): Promise<Online> {
    const online = await this.#options.loadOnline?.().catch(() => undefined);
    if (!online) throw new UserFacingError('The leaderboard could not be loaded.');
    return online;
  }

  #askOnline<T>(ask: (online: Online) => Promise<T>): Promise<T> {
    return this.notices.during(WAITING, this.online().then(ask));
  }

  async #savesIn(history: History): Promise<SavedGame[]> {
    const [local, preferences] = await Promise.all([history.savedGames(), history.preferences()]);
    const dated = local.map((save) => ({ ...save, day: dayOfSeed(seedIn(preferences, save.id)) }));
    const refereed = accountIn(preferences)
      ? (await import('./refereed-saves.ts')).refereedSaves(preferences)
      : [];
    return newestFirst([...dated, ...refereed]).filter(
      ({ game, id }) => isGameId(game) && !this.#unreadable.has(id),
    );
  }

  /** As on a leaderboard, an open try goes on, and any after the first is practice. */
  async #dailyHere(request: AnyRequest): Promise<GameSession> {
    const today = dayOf(Date.now());
    const open = (await this.savedGames()).find(
      ({ game, day, refereed }) => game === request.game && day === today && !refereed,
    );
    if (open) return this.#resumeLocal(open.id);
    const isLaterTry = hasTriedDaily(await this.preferences(), request.game, today);
    return this.#local.start(request, this.#settings, { isLaterTry });
  }

  async #resumeLocal(id: string): Promise<GameSession> {
    const { parseRecord } = await import('../games/parse-record.ts');
    const claimedAs = randomId();
    const stored = await this.guard.write((history) => history.claim(id, claimedAs));
    if (stored === undefined) throw new UserFacingError('That game is out of reach for now.');
    const seed = seedIn(await this.preferences(), id);
    try {
      if (stored === null) throw new InputError('it has been finished');
      return this.#local.resume(parseRecord(stored), { claimedAs, seed });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#unreadable.add(id);
      throw new UserFacingError(`That game cannot be continued: ${error.message}.`);
    }
  }

  /** A game that opens after the player has gone elsewhere is saved at once. */
  async #take(open: () => Promise<GameSession>): Promise<GameSession> {
    const timesLeft = this.#timesLeft;
    const session = await open();
    this.notices.remove(this.#interruption);
    if (timesLeft === this.#timesLeft) this.#session = session;
    else await session.leave();
    return session;
  }
}
