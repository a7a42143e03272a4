import type { AnyRequest } from '../games/registry.ts';
import { definitionOf } from '../games/registry.ts';
import { sameCategory } from '../games/summary.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { RankingChoice } from '../protocol/rankings.ts';
import { rankedCategories, rankedCategory } from '../protocol/rankings.ts';
import type { DeviceKind, GameState, Ranking } from '../protocol/wire.ts';
import type { Ending } from '../session/ending.ts';
import type { GameSession } from '../session/game-session.ts';
import { type Online, type RankReport, REFEREED_PREFIX, refereedSaves } from '../session/online.ts';
import type { Player } from '../session/player.ts';
import { badAnswer, type Connection, call, LeaderboardError } from './api.ts';
import { Membership } from './membership.ts';
import { Outbox } from './outbox.ts';
import { describeRank, describeUpload, shareLine, WILL_UPLOAD } from './rank-words.ts';
import { RemoteSession } from './remote-session.ts';

/** The client that every face shares. Until its player has joined, it sends nothing. */
export class Leaderboard implements Online {
  readonly membership: Membership;
  readonly outbox: Outbox;
  readonly #player: Player;
  readonly #home: string | undefined;
  readonly #closing = new AbortController();

  /** `home` is the server that sent this very program, whose rankings anyone may read. */
  constructor(player: Player, device: DeviceKind, home?: string) {
    this.#home = home;
    this.#player = player;
    this.membership = new Membership(player.history, device, this.#closing.signal);
    this.outbox = new Outbox(player.history, this.membership, player.clock);
  }

  /** Does what has waited since the last start: uploads, and fetching games that a server ended. */
  async catchUp(): Promise<void> {
    await this.outbox.send();
    for (const { id, savedAt } of refereedSaves((await this.#player.preferences()) ?? {})) {
      if (Date.now() - Date.parse(savedAt) < LIMITS.idleGameMs) continue;
      const session = await this.resume(id).catch(() => undefined);
      await session?.leave();
    }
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
        if (error instanceof LeaderboardError && error.code === 'not-found') return null;
        throw error;
      },
    );
  }

  async start(request: AnyRequest): Promise<GameSession> {
    const { game, level, daily } = request;
    const { optionsFor, dealKindOf } = definitionOf(game);
    const deal = dealKindOf?.(optionsFor(request, this.#player.settings));
    rankedCategory(game, level, deal);
    const body = daily ? { game, daily } : { game, level, deal };
    const connection = await this.membership.connection();
    const state = await call(connection, 'startGame', { body }).catch(async (error: unknown) => {
      if (!(error instanceof LeaderboardError) || error.code !== 'too-many-games') throw error;
      await this.#giveUpOldest(connection);
      return call(connection, 'startGame', { body });
    });
    return this.#open(connection, state);
  }

  async resume(id: string): Promise<GameSession> {
    const connection = await this.membership.connection();
    try {
      return await this.#open(connection, await call(connection, 'game', { params: { id } }));
    } catch (error) {
      if (error instanceof LeaderboardError && error.code === 'not-found') {
        await this.#player.withHistory((history) =>
          history.setPreferences({ [REFEREED_PREFIX + id]: null }),
        );
      }
      throw error;
    }
  }

  async rankReport(
    { game, refereed }: GameSession,
    { summary }: Ending,
  ): Promise<RankReport | undefined> {
    const day = refereed?.day;
    const hasRanking = rankedCategories(summary.game).some((each) => sameCategory(each, summary));
    if (!day && !(summary.ranked && hasRanking)) return undefined;

    const board = day ? 'daily' : refereed ? 'refereed' : 'offline';
    const setback = refereed ? undefined : await this.#upload(summary.id);
    if (setback) return { text: setback };
    const { level, variant } = summary;
    const deal = variant || undefined;
    const choice: RankingChoice = { game, board, level, deal, period: 'all', day };
    const ranking = await this.ranking(choice, 1, 1).catch(() => undefined);
    return {
      text: (ranking && describeRank(choice, ranking)) ?? '',
      share: day && shareLine(day, summary, ranking?.own?.rank),
    };
  }

  async #connectionToRead(): Promise<Connection> {
    if (!this.#home || (await this.membership.account())) return this.membership.connection();
    return { url: this.#home, signal: this.#closing.signal };
  }

  /** Sends what waits, and says what kept this game off the board, if anything did. */
  async #upload(id: string): Promise<string | undefined> {
    await this.outbox.send();
    return this.#player.withHistory(async () => {
      const isWaiting = (await this.outbox.waiting()).some((game) => game.id === id);
      return isWaiting ? WILL_UPLOAD : describeUpload(await this.outbox.outcomeOf(id));
    });
  }

  async #giveUpOldest(connection: Connection): Promise<void> {
    const [id] = (await call(connection, 'openGames', {})).ids;
    if (!id) throw badAnswer(connection);
    const oldest = await this.resume(id);
    await oldest.seat.act({ type: 'resign' });
    await oldest.leave();
    this.#player.notify(
      `You had ${LIMITS.openGames} refereed games open, so the oldest was given up.`,
    );
  }

  async #open(connection: Connection, state: GameState): Promise<GameSession> {
    const rules = await definitionOf(state.game).loadRankingRules();
    // Its game's own schemas have checked what it holds.
    return new RemoteSession(this.#player, connection, rules, state) as GameSession;
  }
}
