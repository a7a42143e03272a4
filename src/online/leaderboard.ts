import { LIMITS } from '../protocol/limits.ts';
import type { RankingChoice } from '../protocol/rankings.ts';
import type { DeviceKind, Ranking } from '../protocol/wire.ts';
import type { Ending } from '../session/ending.ts';
import type { GameSession } from '../session/game-session.ts';
import type { Online, RankReport } from '../session/online.ts';
import type { Player } from '../session/player.ts';
import { type Connection, call, isRefusal } from './api.ts';
import { Membership } from './membership.ts';
import { OpenGames } from './open-games.ts';
import { Outbox } from './outbox.ts';
import { watchRank } from './rank-report.ts';

/** The client that every face shares. Until its player has joined, it sends nothing. */
export class Leaderboard implements Online {
  readonly membership: Membership;
  readonly outbox: Outbox;
  readonly games: OpenGames;
  readonly #home: string | undefined;
  readonly #closing = new AbortController();

  /** `home` is the server that sent this very program, whose rankings anyone may read. */
  constructor(player: Player, device: DeviceKind, home?: string) {
    this.#home = home;

    this.membership = new Membership(player.history, device, this.#closing.signal);
    this.outbox = new Outbox(player.history, this.membership, player.clock);
    this.games = new OpenGames(player, this.membership);
  }

  /** Does what has waited since the last start: uploads, and fetching games that a server ended. */
  async catchUp(): Promise<void> {
    await this.outbox.send();
    await this.games.catchUp();
  }

  /** Drops all that is under way, so that the program can end at once. */
  close(): void {
    this.outbox.close();
    this.#closing.abort();
  }

  async ranking(choice: RankingChoice, page = 1, limit = LIMITS.pageSize): Promise<Ranking> {
    const { game, level, ...query } = choice;
    const request = { params: { game, level }, query: { ...query, page, limit } };
    return call(await this.#connectionToRead(), 'ranking', request);
  }

  async record(id: string): Promise<unknown> {
    if (!this.#home && !(await this.membership.account())) return null;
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
    if (!this.#home || (await this.membership.account())) return this.membership.connection();
    return { url: this.#home, signal: this.#closing.signal };
  }
}
