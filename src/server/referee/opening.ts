import { InputError } from '../../core/result.ts';
import { randomId } from '../../core/system.ts';
import { dailyLevelOf, definitionOf } from '../../games/registry.ts';
import { dayOf } from '../../protocol/days.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { rankedCategory } from '../../protocol/rankings.ts';
import type { Received } from '../../protocol/routes.ts';
import { withPlayer } from '../accounts/accounts.ts';
import { ApiError } from '../api-error.ts';
import type { Store } from '../database/store.ts';
import type { Tables } from '../database/tables.ts';
import { dailyDeal, secretRandom } from './dealing.ts';
import type { RefereedSetup } from './live-game.ts';

type Request = Received<'startGame'>['body'];

/** Oldest first. */
export function openGamesOf({ db }: Store, playerId: string): Promise<Tables['games'][]> {
  return db
    .selectFrom('games')
    .selectAll()
    .where('player_id', '=', playerId)
    .where('finished_at', 'is', null)
    .orderBy('started_at')
    .execute();
}

/** Stores a new game and gives its id. A daily that is under way is taken up again instead. */
export async function openGame(store: Store, playerId: string, request: Request): Promise<string> {
  const { game } = request;
  const day = request.daily ? dayOf(store.now()) : null;
  const setup = await setUp(store, request, day);
  return withPlayer(store, playerId, async (store) => {
    const open = await openGamesOf(store, playerId);
    const underWay = day && open.find((each) => each.game === game && each.day === day);
    if (underWay) return underWay.id;
    if (open.length >= LIMITS.openGames) {
      const message = `A player has at most ${LIMITS.openGames} open games. End one first.`;
      throw new ApiError(409, 'too-many-games', message);
    }
    if (day && !(await claimFirstTry(store, { player_id: playerId, day, game }))) {
      setup.origin = 'retried';
    }
    const row = { id: setup.id, player_id: playerId, game, day, started_at: store.now() };
    await store.db
      .insertInto('games')
      .values({ ...row, setup: JSON.stringify(setup) })
      .execute();
    return row.id;
  });
}

async function setUp(store: Store, request: Request, day: string | null): Promise<RefereedSetup> {
  const { game } = request;
  const definition = definitionOf(game);
  const rules = await definition.loadRankingRules();
  const level = day ? dailyLevelOf(game) : request.level;
  if (!level) throw new InputError('Name a level, or ask for the daily.');
  const { variant } = rankedCategory(game, level, day ? undefined : request.deal);
  const options = day ? definition.dailyOptions : rules.standardOptions(level, variant);
  const deal = () => (day ? dailyDeal(store, game, day) : rules.deal(options, secretRandom));
  return {
    id: randomId(),
    startedAt: new Date(store.now()).toISOString(),
    origin: 'refereed',
    options,
    deal: definition.deal && (await deal()),
    level,
    dealKind: variant || undefined,
  };
}

async function claimFirstTry({ db }: Store, attempt: Tables['daily_tries']): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('daily_tries')
    .values(attempt)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}
