import { LIMITS } from '../protocol/limits.ts';
import { allRankings, type RankingChoice, sameBoard } from '../protocol/rankings.ts';
import type { DeviceKind, Ranking } from '../protocol/wire.ts';
import type { Ending } from '../session/ending.ts';
import type { GameSession } from '../session/game-session.ts';
import type { Online, RankReport } from '../session/online.ts';
import type { Player } from '../session/player.ts';
import { type Connection, call, isRefusal, LeaderboardError } from './api.ts';
import { Membership } from './membership.ts';
import { explainUnknownLevel } from './old-server.ts';
import { OpenGames } from './open-games.ts';
import { Outbox } from './outbox.ts';
import { watchRank } from './rank-report.ts';

/** How long a ranking waits for uploads that may change it. */
const UPLOAD_PATIENCE_MS = 1500;

/** The client that every face shares. Until its player has joined, it sends nothing. */
export class Leaderboard implements Online {
  readonly membership: Membership;
  readonly outbox: Outbox;
  readonly games: OpenGames;
  readonly home: string | undefined;
  readonly #player: Player;
  readonly #closing = new AbortController();

  /** `home` is the server that sent this very program, whose rankings anyone may read. */
  constructor(player: Player, device: DeviceKind, home?: string) {
    this.#player = player;
    this.home = home;
    this.membership = new Membership(player.history, device, this.#closing.signal);
    this.outbox = new Outbox(player.history, this.membership, player.clock);
    this.games = new OpenGames(player, this.membership);
  }

  /** Aborts when the program is about to end. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  /** Does what has waited since the last start: uploads, and fetching games that a server ended. */
  async catchUp(): Promise<void> {
    await this.outbox.send();
    if (this.outbox.refusal) this.#player.notices.say(this.outbox.refusal);
    await this.games.catchUp();
  }

  /** Drops all that is under way, so that the program can end at once. */
  close(): void {
    this.outbox.close();
    this.#closing.abort();
  }

  /** Gives waiting bests a moment to arrive, so that a ranking read next has them. */
  sendBriefly(): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.#player.clock.after(UPLOAD_PATIENCE_MS, resolve);
      void this.outbox.send().then(cancel).then(resolve);
    });
  }

  /** Whether there is a server whose rankings this device may read. */
  async hasRankings(): Promise<boolean> {
    return Boolean((await this.membership.account()) ?? (await this.#publicUrl()));
  }

  async rankingsWithEntries(): Promise<RankingChoice[]> {
    const all = allRankings();
    try {
      const { rankings } = await call(await this.#connectionToRead(), 'rankings', {});
      return all.filter((choice) => rankings.some((each) => sameBoard(each, choice)));
    } catch (error) {
      if (!isRefusal(error, 'not-found')) throw error;
      // An older server has no such list and no variants, and must be asked for each of the rest.
      const usual = all.filter(({ variant }) => !variant);
      const tops = await Promise.all(usual.map((choice) => this.ranking(choice, 1, 1)));
      return usual.filter((_, index) => tops[index].entries.length > 0);
    }
  }

  async ranking(choice: RankingChoice, page = 1, limit = LIMITS.pageSize): Promise<Ranking> {
    // The level's id names the variant, so an older server refuses it, and never gives another's ranking.
    const { game, level, variant: _, ...query } = choice;
    const request = { params: { game, level }, query: { ...query, page, limit } };
    const connection = await this.#connectionToRead();
    return call(connection, 'ranking', request)
      .catch((error: unknown) => {
        if (!(error instanceof LeaderboardError && error.shutsOut)) throw error;
        return call({ ...connection, token: undefined }, 'ranking', request);
      })
      .catch((error: unknown) => explainUnknownLevel(error, level));
  }

  async record(id: string): Promise<unknown> {
    if (!(await this.hasRankings())) return null;
    return call(await this.#connectionToRead(), 'record', { params: { id } }).catch(
      (error: unknown) => {
        if (isRefusal(error, 'not-found')) return null;
        throw error;
      },
    );
  }

  watchRank(
    session: GameSession,
    { summary }: Ending,
    show: (report: RankReport) => void,
  ): Promise<void> {
    return watchRank(this, session, summary, show);
  }

  async #connectionToRead(): Promise<Connection> {
    const url = (await this.membership.account()) ? undefined : await this.#publicUrl();
    return url ? { url, signal: this.#closing.signal } : this.membership.connection();
  }

  /** A device that has left of its own accord asks its old server nothing. */
  async #publicUrl(): Promise<string | undefined> {
    return (await this.membership.signedOutOf())?.url ?? this.home;
  }
}
