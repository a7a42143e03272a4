import { UserFacingError } from '../core/result.ts';
import { type AnyRequest, definitionOf } from '../games/registry.ts';
import { LIMITS } from '../protocol/limits.ts';
import { rankedCategory } from '../protocol/rankings.ts';
import type { Sent } from '../protocol/routes.ts';
import type { GameState } from '../protocol/wire.ts';
import type { GameSession } from '../session/game-session.ts';
import { REFEREED_PREFIX } from '../session/online.ts';
import type { Player } from '../session/player.ts';
import { refereedSaves } from '../session/refereed-saves.ts';
import { type Connection, call, isRefusal, LeaderboardError } from './api.ts';
import type { Membership } from './membership.ts';
import { explainUnknownLevel } from './old-server.ts';
import { RemoteSession } from './remote-session.ts';

/** The refereed games that a leaderboard holds for this player. */
export class OpenGames {
  readonly #player: Player;
  readonly #membership: Membership;

  constructor(player: Player, membership: Membership) {
    this.#player = player;
    this.#membership = membership;
  }

  /** Undefined for a daily whose server is out of reach. */
  async start(request: AnyRequest): Promise<GameSession | undefined> {
    const { game, level, daily } = request;
    const { optionsFor, dealKindOf } = definitionOf(game);
    const deal = dealKindOf?.(optionsFor(request, this.#player.settings));
    rankedCategory(game, level, deal);
    try {
      return await this.#startOnServer(daily ? { game, daily } : { game, level, deal });
    } catch (error) {
      if (!daily) explainUnknownLevel(error, level);
      if (!(error instanceof LeaderboardError && error.isTemporary)) throw error;
      this.#player.notices.say(`${error.message} This daily is played here, unranked.`);
      return undefined;
    }
  }

  async resume(id: string): Promise<GameSession> {
    const connection = await this.#membership.connection();
    try {
      return await this.#open(connection, await call(connection, 'game', { params: { id } }));
    } catch (error) {
      if (!isRefusal(error, 'not-found')) throw error;
      await this.#forget(id);
      throw new UserFacingError('That game is over, and the leaderboard no longer has it.');
    }
  }

  async discard(id: string): Promise<void> {
    const session = await this.resume(id);
    await session.seat.act({ type: 'resign' });
    await session.leave();
    if (!session.seat.frame.outcome) throw new UserFacingError(session.whyInterrupted);
  }

  /** Fetches the ends of the games that have lain so long that the server has ended them. */
  async catchUp(): Promise<void> {
    for (const { id, savedAt } of refereedSaves((await this.#player.preferences()) ?? {})) {
      if (Date.now() - Date.parse(savedAt) < LIMITS.idleGameMs) continue;
      const session = await this.resume(id).catch(() => undefined);
      await session?.leave();
    }
  }

  async #startOnServer(body: Sent<'startGame'>['body']): Promise<GameSession> {
    const connection = await this.#membership.connection();
    const state = await call(connection, 'startGame', { body }).catch(async (error: unknown) => {
      if (!isRefusal(error, 'too-many-games')) throw error;
      await this.#discardUntouched(connection);
      return call(connection, 'startGame', { body });
    });
    return this.#open(connection, state);
  }

  /** Only a game with nothing in it to lose is dropped unasked. */
  async #discardUntouched(connection: Connection): Promise<void> {
    for (const id of (await call(connection, 'openGames', {})).ids) {
      // This lists it among the saved games too, even if it began on another device.
      const session = await this.resume(id);
      await session.leave();
      if (session.seat.frame.step === 0 && !session.day) return this.discard(id);
    }
    throw new UserFacingError(
      `You have ${LIMITS.openGames} refereed games open. Finish one, or discard one of your saved games.`,
    );
  }

  #forget(id: string): Promise<void> {
    return this.#player.guard.write((history) =>
      history.setPreferences({ [REFEREED_PREFIX + id]: null }),
    );
  }

  async #open(connection: Connection, state: GameState): Promise<GameSession> {
    const rules = await definitionOf(state.game).loadRankingRules();
    // Its game's own schemas have checked what it holds.
    return new RemoteSession(this.#player, connection, rules, state) as GameSession;
  }
}
