import { definitionOf } from '../../games/registry.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { GameState, Turn } from '../../protocol/wire.ts';
import { withPlayer } from '../accounts/accounts.ts';
import { ApiError, notFound } from '../api-error.ts';
import { isConflict } from '../database/open.ts';
import type { Store, Tables } from '../database/store.ts';
import { dailyDeal, secretRandom } from './dealing.ts';
import { LiveGame, type RefereedAction } from './live-game.ts';
import { closeGame } from './open-and-close.ts';

const GAMES_CACHED = 2000;

const RESIGN: RefereedAction[] = [{ type: 'resign' }];

/**
 * Plays refereed games. The database alone decides which turn came first, so there are no locks:
 * a request takes its game out of the cache, and puts it back only once its turn is stored.
 */
export class Referee {
  readonly #store: Store;
  readonly #cache = new Map<string, LiveGame>();

  constructor(store: Store) {
    this.#store = store;
  }

  async look(playerId: string, id: string): Promise<GameState> {
    const live = await this.#takeOut(playerId, id);
    await this.#catchUp(live);
    return this.#putBack(live);
  }

  async takeTurn(playerId: string, id: string, request: Turn): Promise<GameState> {
    const live = await this.#takeOut(playerId, id);
    const actions = live.checked(request.actions);
    if (request.turn !== live.turns) await this.#catchUp(live);

    const isRepeat =
      request.turn === live.turns - 1 && JSON.stringify(actions) === live.lastActions;
    if (isRepeat) return this.#putBack(live);
    if (live.isOver) return { ...this.#putBack(live), refusals: actions.map(() => 'over') };
    if (request.turn !== live.turns) {
      throw new ApiError(409, 'stale-turn', `The game is at turn ${live.turns}.`);
    }
    const isEndless = live.moves + actions.length > LIMITS.movesInGame;
    const stored = await this.#play(live, isEndless ? RESIGN : actions);
    if (!stored) return this.takeTurn(playerId, id, request);
    if (isEndless) {
      const message = `A game has at most ${LIMITS.movesInGame} moves, so this one is over.`;
      throw new ApiError(422, 'too-many-moves', message);
    }
    return this.#putBack(live);
  }

  /** Ends the games that their players have left, and forgets those that ended long ago. */
  async sweep(): Promise<void> {
    const { db, now } = this.#store;
    const idleSince = now() - LIMITS.idleGameMs;
    const leftBehind = await db
      .selectFrom('games')
      .selectAll()
      .where('finished_at', 'is', null)
      .where('started_at', '<=', idleSince)
      .where(({ not, exists, selectFrom }) => {
        const turns = selectFrom('turns').select('turn').whereRef('game_id', '=', 'id');
        return not(exists(turns.where('at', '>', idleSince)));
      })
      .execute();
    for (const row of leftBehind) {
      const live = await this.#load(row);
      if (!live.isOver) await this.#play(live, RESIGN);
    }
    await db
      .deleteFrom('games')
      .where('finished_at', '<=', now() - LIMITS.finishedGameMs)
      .execute();
  }

  /** False if another request stored a turn first, which leaves this copy of the game worthless. */
  async #play(live: LiveGame, actions: RefereedAction[]): Promise<boolean> {
    const store = this.#store;
    const { game, day, player_id } = live.row;
    const turn = await live.play(actions, store.now(), async (move) =>
      day ? dailyDeal(store, game, day) : live.rules.deal(live.setup.options, secretRandom, move),
    );
    try {
      if (!live.isOver) await store.db.insertInto('turns').values(turn).execute();
      else {
        await withPlayer(store, player_id, async (store) => {
          await store.db.insertInto('turns').values(turn).execute();
          await closeGame(store, live);
        });
      }
      return true;
    } catch (error) {
      if (isConflict(error)) return false;
      throw error;
    }
  }

  async #takeOut(playerId: string, id: string): Promise<LiveGame> {
    const cached = this.#cache.get(id);
    if (cached?.row.player_id === playerId) {
      this.#cache.delete(id);
      // A sweep, on any server, may have ended and even deleted a game that has lain so long.
      if (this.#store.now() - cached.playedAt < LIMITS.idleGameMs) return cached;
    }
    const row = await this.#store.db
      .selectFrom('games')
      .selectAll()
      .where((game) => game.and({ id, player_id: playerId }))
      .executeTakeFirst();
    if (!row) throw notFound('game');
    return this.#load(row);
  }

  async #load(row: Tables['games']): Promise<LiveGame> {
    const live = new LiveGame(row, await definitionOf(row.game).loadRankingRules());
    await this.#catchUp(live);
    return live;
  }

  async #catchUp(live: LiveGame): Promise<void> {
    const turns = await this.#store.db
      .selectFrom('turns')
      .selectAll()
      .where('game_id', '=', live.row.id)
      .where('turn', '>=', live.turns)
      .orderBy('turn')
      .execute();
    for (const turn of turns) await live.replay(turn);
  }

  #putBack(live: LiveGame): GameState {
    if (!live.isOver) this.#cache.set(live.row.id, live);
    // A map keeps its keys in the order that they were set, so the first is the longest unused.
    const [longestUnused] = this.#cache.keys();
    if (this.#cache.size > GAMES_CACHED) this.#cache.delete(longestUnused);
    return live.stateAt(this.#store.now());
  }
}
