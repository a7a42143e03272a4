import { InputError } from '../../core/result.ts';
import { dailyLevelOf } from '../../games/registry.ts';
import { levelIn } from '../../games/variants.ts';
import { dayOf } from '../../protocol/days.ts';
import { rankedCategory } from '../../protocol/rankings.ts';
import type { Answer, Received, RouteName, Routes } from '../../protocol/routes.ts';
import { BOARD_LABELS } from '../../protocol/wire.ts';
import * as accounts from '../accounts/accounts.ts';
import { deleteAccount } from '../accounts/leaving.ts';
import type { RecentCallers } from '../accounts/recent-callers.ts';
import { makePhrase, recover } from '../accounts/recovery.ts';
import type { Store } from '../database/store.ts';
import { publicRecord } from '../rankings/results.ts';
import { rankingKey, rankingsWithEntries, readRanking } from '../rankings/standings.ts';
import { upload } from '../rankings/uploads.ts';
import { openGame, openGamesOf } from '../referee/open-and-close.ts';
import type { Referee } from '../referee/referee.ts';
import { readRatings } from '../rooms/ratings.ts';
import type { Cost } from './cost.ts';
import type { EventStream } from './event-stream.ts';

type CallerOf<Name extends RouteName> = Routes[Name]['token'] extends 'needed'
  ? accounts.Caller
  : accounts.Caller | undefined;

/** What a handler may need of a request, beyond its parts. */
export interface Call {
  /** Whom it is counted against. */
  address: string;
  cost: Cost;
  /** For a route that answers with events. `lastSeq` is the last that the caller says they have. */
  openStream(): { stream: EventStream; lastSeq: number | undefined };
}

export type Handlers = {
  [Name in RouteName]?: (
    request: Received<Name>,
    caller: CallerOf<Name>,
    call: Call,
  ) => Promise<Answer<Name>>;
};

const done = () => ({});

/** What each route of a leaderboard does, once its request has been checked. */
export function leaderboardHandlers(
  store: Store,
  referee: Referee,
  callers: RecentCallers,
): Handlers {
  /** Makes rooms ask again whose a player's tokens are. */
  const forget =
    ({ playerId }: accounts.Caller) =>
    () =>
      callers.forget(playerId);
  return {
    join: ({ body }) => accounts.join(store, body.name, body),
    account: (_, caller) => accounts.describeAccount(store, caller),
    rename: ({ body }, caller) => accounts.rename(store, caller, body.name),
    deleteAccount: (_, caller) => deleteAccount(store, caller).then(forget(caller)).then(done),
    makeCode: (_, caller) => accounts.makeCode(store, caller),
    link: ({ body }) => accounts.link(store, body),
    makePhrase: (_, caller) => makePhrase(store, caller),
    recover: ({ body }) => recover(store, body),
    revoke: ({ params }, caller) =>
      accounts.revoke(store, caller, params.id).then(forget(caller)).then(done),

    upload: ({ body }, { playerId }) => upload(store, playerId, body),
    record: ({ params }) => publicRecord(store, params.id),
    rankings: async () => ({ rankings: await rankingsWithEntries(store) }),
    async ranking({ params: { game, ...params }, query }, caller) {
      const level = levelIn(game, params.level, query.variant);
      const category = rankedCategory(game, level, query.deal);
      const day = query.board === 'daily' ? (query.day ?? dayOf(store.now())) : undefined;
      if (day && level !== dailyLevelOf(game)) {
        throw new InputError(`The daily is played on the level ${dailyLevelOf(game)}.`);
      }
      const ranking = rankingKey(query.board, category, day);
      const page = await readRanking(store, { ...query, ranking, playerId: caller?.playerId });
      return { label: BOARD_LABELS[query.board], day, ...page };
    },
    ratings: ({ params, query }, caller) =>
      readRatings(store, { ...params, ...query, playerId: caller?.playerId }),

    startGame: async ({ body }, { playerId }, { cost }) =>
      referee.look({ playerId, id: await openGame(store, playerId, body), cost }),
    openGames: async (_, { playerId }) => ({
      ids: (await openGamesOf(store, playerId)).map(({ id }) => id),
    }),
    game: ({ params }, { playerId }, { cost }) => referee.look({ playerId, id: params.id, cost }),
    takeTurn: ({ params, body }, { playerId }, { cost }) =>
      referee.takeTurn({ playerId, id: params.id, cost }, body),
  };
}
