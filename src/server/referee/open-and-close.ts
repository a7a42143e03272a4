import { InputError } from '../../core/result.ts';
import { randomId } from '../../core/system.ts';
import { dailyLevelOf, definitionOf } from '../../games/registry.ts';
import { summarize } from '../../games/summary.ts';
import { levelIn } from '../../games/variants.ts';
import { dayOf, endOf } from '../../protocol/days.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { rankedCategory } from '../../protocol/rankings.ts';
import type { Received } from '../../protocol/routes.ts';
import { withPlayer } from '../accounts/accounts.ts';
import { ApiError } from '../api-error.ts';
import { insertIfNew, type Store, type Tables } from '../database/store.ts';
import { addResult, noteDeal } from '../rankings/results.ts';
import { rankingKey } from '../rankings/standings.ts';
import { dailyDeal, secretRandom } from './dealing.ts';
import { storeEnding } from './ended-game.ts';
import type { LiveGame, RefereedSetup } from './live-game.ts';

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
    if (day && !(await insertIfNew(store, 'daily_tries', { player_id: playerId, day, game }))) {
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
  const named = day ? dailyLevelOf(game) : request.level;
  if (!named) throw new InputError('Name a level, or ask for the daily.');
  const level = levelIn(game, named, request.variant);
  if (day && level !== named) throw new InputError('The daily has no variants.');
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

/** Marks a game as over, and ranks it if it earned that. Call it under `withPlayer`. */
export async function closeGame(store: Store, live: LiveGame): Promise<void> {
  const { db } = store;
  const { id, player_id: playerId, game, day } = live.row;
  await db.updateTable('games').set({ finished_at: store.now() }).where('id', '=', id).execute();
  await storeEnding(store, live);

  const { record, summary } = summarize(live.record());
  if (record.deal) await noteDeal(store, record);
  else if (day && record.origin === 'refereed') {
    // Nothing of the daily was shown, so the first try is still to come.
    await db
      .deleteFrom('daily_tries')
      .where((row) => row.and({ player_id: playerId, day, game }))
      .execute();
  }

  const publicAt = day ? endOf(day) : undefined;
  // Once its day is over a daily's replays can be watched, so a win then proves nothing.
  if (!summary.ranked || (publicAt && store.now() >= publicAt)) return;
  const ranking = rankingKey(day ? 'daily' : 'refereed', summary, day ?? undefined);
  await addResult(store, { record, summary, playerId, ranking, status: 'ranked', publicAt });
}
