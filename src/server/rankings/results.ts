import type { GameRecord } from '../../core/record.ts';
import { parseJson } from '../../core/schema.ts';
import { randomId } from '../../core/system.ts';
import { parseRecord } from '../../games/parse-record.ts';
import { definitionOf } from '../../games/registry.ts';
import type { FinishedGame } from '../../games/summary.ts';
import type { Answer } from '../../protocol/routes.ts';
import type { Receipt } from '../../protocol/wire.ts';
import { ApiError, notFound } from '../api-error.ts';
import { type Instant, insertIfNew, readStored, type Store } from '../database/store.ts';
import { digest } from '../digest.ts';
import { keepingCount } from './bands.ts';
import { enterStandings } from './standings.ts';

export interface NewResult extends FinishedGame {
  id?: string;
  playerId: string;
  ranking: string;
  status: Receipt['status'];
  /** When anyone may fetch its record, if not at once. */
  publicAt?: Instant;
}

/** Call it under `withPlayer`. */
export async function addResult(store: Store, result: NewResult): Promise<Receipt> {
  const { id = randomId(), playerId, ranking, status, record, summary, publicAt = 0 } = result;
  await store.db
    .insertInto('results')
    .values({
      id,
      player_id: playerId,
      ranking,
      score_ms: summary.scoreMs,
      status,
      received_at: store.now(),
      public_at: publicAt,
      record_id: record.id,
    })
    .execute();
  await store.db
    .insertInto('records')
    .values({ result_id: id, record: JSON.stringify(record) })
    .execute();
  await keepingCount(store, playerId, () => enterStandings(store, id, ranking));
  return { id, status, scoreMs: summary.scoreMs };
}

type Dealt = Pick<GameRecord, 'game' | 'options' | 'deal'>;

export async function fingerprintOf({ game, options, deal }: Dealt): Promise<string> {
  const rules = await definitionOf(game).loadRankingRules();
  return digest(`${game} ${rules.fingerprint(options, deal)}`);
}

/** Notes that a deal can no longer come as new. False if it had been seen already. */
export async function noteDeal(store: Store, dealt: Dealt, resultId?: string): Promise<boolean> {
  const fingerprint = await fingerprintOf(dealt);
  return insertIfNew(store, 'seen_deals', { fingerprint, result_id: resultId });
}

export async function publicRecord(
  { db, now }: Store,
  resultId: string,
): Promise<Answer<'record'>> {
  const found = await db
    .selectFrom('results')
    .innerJoin('records', 'result_id', 'results.id')
    .innerJoin('players', 'players.id', 'player_id')
    .select(['record', 'public_at', 'players.name'])
    .where((row) => row.and({ 'results.id': resultId, status: 'ranked', banned: 0 }))
    .executeTakeFirst();
  if (!found) throw notFound('entry');
  if (found.public_at > now()) {
    throw new ApiError(403, 'withheld', "A daily's replays are withheld until its day ends.");
  }
  return { ...readStored(() => parseRecord(parseJson(found.record))), player: found.name };
}
