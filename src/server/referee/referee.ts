import { definitionOf } from '../../games/registry.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { GameState, Turn } from '../../protocol/wire.ts';
import { withPlayer } from '../accounts/accounts.ts';
import { ApiError, notFound } from '../api-error.ts';
import { doEach } from '../chores.ts';
import { isConflict } from '../database/open.ts';
import type { Store, Tables } from '../database/store.ts';
import { dailyDeal, secretRandom } from './dealing.ts';
import { type Ending, endingOf, storedEnding, storeEnding } from './ended-game.ts';
import { checkedActions, LiveGame, type RefereedAction } from './live-game.ts';
import { closeGame } from './open-and-close.ts';

const GAMES_CACHED = 2000;

const RESIGN: RefereedAction[] = [{ type: 'resign' }];

/** A request about one player's game. The moves replayed for it are counted against its rates. */
interface GameRequest {
  playerId: string;
  id: string;
  cost: { movesReplayed: number };
}

/**
 * Plays refereed games. The database alone decides which turn came first, so servers share no
 * locks. Within one, the requests about a game wait in line, so that they share one copy of it.
 */
export class Referee {
  readonly #store: Store;
  readonly #cache = new Map<string, LiveGame>();
  readonly #lastInLine = new Map<string, Promise<unknown>>();

  constructor(store: Store) {
    this.#store = store;
  }

  look(request: GameRequest): Promise<GameState> {
    return this.#inLine(request, async () => {
      const game = await this.#find(request);
      return game instanceof LiveGame ? game.stateAt(this.#store.now()) : game.state;
    });
  }

  takeTurn(request: GameRequest, turn: Turn): Promise<GameState> {
    return this.#inLine(request, () => this.#takeTurn(request, turn));
  }

  async #takeTurn(request: GameRequest, turn: Turn): Promise<GameState> {
    const live = await this.#find(request, turn.turn);
    if (!(live instanceof LiveGame)) return answerAfterEnd(live, turn);

    const actions = checkedActions(live.rules, turn.actions);
    const isRepeat = turn.turn === live.turns - 1 && JSON.stringify(actions) === live.lastActions;
    if (isRepeat) return live.stateAt(this.#store.now());
    if (turn.turn !== live.turns) {
      throw new ApiError(409, 'stale-turn', `The game is at turn ${live.turns}.`);
    }
    const isEndless = live.moves + actions.length > LIMITS.movesInGame;
    // Until its turn is stored, this copy is ahead of the database.
    this.#cache.delete(request.id);
    const stored = await this.#play(live, isEndless ? RESIGN : actions);
    if (!stored) return this.#takeTurn(request, turn);
    if (isEndless) {
      const message = `A game has at most ${LIMITS.movesInGame} moves, so this one is over.`;
      throw new ApiError(422, 'too-many-moves', message);
    }
    if (!live.isOver) this.#keep(live);
    return live.stateAt(this.#store.now());
  }

  /** Ends the games that their players have left, and forgets those that ended long ago. */
  async sweep(): Promise<void> {
    const { db, now } = this.#store;
    await db
      .deleteFrom('games')
      .where('finished_at', '<=', now() - LIMITS.finishedGameMs)
      .execute();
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
    await doEach(leftBehind, async (row) => {
      const live = await beforeAnyTurn(row);
      await this.#catchUp(live);
      // Its player may have moved since the list was made. A still later move takes this turn's key.
      if (live.isOver || live.playedAt > idleSince) return;
      await this.#play(live, RESIGN).catch((error: unknown) => {
        // A player who has just been deleted has no game left to end.
        if (!(error instanceof ApiError)) throw error;
      });
    });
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

  #inLine<T>({ playerId, id }: GameRequest, work: () => Promise<T>): Promise<T> {
    const key = `${playerId} ${id}`;
    const result = (this.#lastInLine.get(key) ?? Promise.resolve()).then(work);
    const leave = () => {
      if (this.#lastInLine.get(key) === done) this.#lastInLine.delete(key);
    };
    const done = result.then(leave, leave);
    this.#lastInLine.set(key, done);
    return result;
  }

  /** The game as it stands. A copy that is at the expected turn is taken on trust. */
  async #find(request: GameRequest, expectedTurn?: number): Promise<LiveGame | Ending> {
    const { playerId, id, cost } = request;
    const { db, now } = this.#store;
    const kept = this.#cache.get(id);
    const cached = kept?.row.player_id === playerId ? kept : undefined;
    // A sweep, on any server, may have ended and even deleted a game that has lain so long.
    const isRecent = cached && now() - cached.playedAt < LIMITS.idleGameMs;
    if (isRecent && cached.turns === expectedTurn) return cached;

    const row = await db
      .selectFrom('games')
      .selectAll()
      .where((game) => game.and({ id, player_id: playerId }))
      .executeTakeFirst();
    if (cached) this.#cache.delete(id);
    if (!row) throw notFound('game');
    if (row.ending) return storedEnding(row.ending);

    const live = cached ?? (await beforeAnyTurn(row));
    const movesBefore = live.moves;
    await this.#catchUp(live);
    cost.movesReplayed += live.moves - movesBefore;
    if (!live.isOver) return this.#keep(live);
    // An earlier release ended it, and stored no ending.
    await storeEnding(this.#store, live);
    return endingOf(live);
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

  #keep(live: LiveGame): LiveGame {
    this.#cache.set(live.row.id, live);
    // A map keeps its keys in the order that they were set, so the first is the longest unused.
    const [longestUnused] = this.#cache.keys();
    if (this.#cache.size > GAMES_CACHED) this.#cache.delete(longestUnused);
    return live;
  }
}

async function beforeAnyTurn(row: Tables['games']): Promise<LiveGame> {
  return new LiveGame(row, await definitionOf(row.game).loadRankingRules());
}

/** The last turn, sent again, gets its answer again. Any other is refused. */
async function answerAfterEnd({ state, lastActions }: Ending, turn: Turn): Promise<GameState> {
  const actions = checkedActions(await definitionOf(state.game).loadRankingRules(), turn.actions);
  const isRepeat = turn.turn === state.turn - 1 && JSON.stringify(actions) === lastActions;
  return isRepeat ? state : { ...state, refusals: actions.map(() => 'over') };
}
