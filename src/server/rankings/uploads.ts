import * as z from 'zod/mini';
import { InputError } from '../../core/result.ts';
import { parse } from '../../core/schema.ts';
import { randomId } from '../../core/system.ts';
import { parseRecord, recordEnvelope, TooNewError } from '../../games/parse-record.ts';
import { definitionOf } from '../../games/registry.ts';
import { type FinishedGame, summarize } from '../../games/summary.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { INVALID_RECORD, type Receipt } from '../../protocol/wire.ts';
import { withPlayer } from '../accounts/accounts.ts';
import { ApiError } from '../api-error.ts';
import type { Store } from '../database/store.ts';
import { addResult, fingerprintOf, noteDeal } from './results.ts';
import { rankingKey } from './standings.ts';

const inputOnly = z.pick(recordEnvelope, { input: true });

/** Enters a game on the offline board, with the score that its own moves give. */
export async function upload(store: Store, playerId: string, data: unknown): Promise<Receipt> {
  const game = await rankedWin(data).catch(refuseRecord);
  const { record, summary } = game;
  const rules = await definitionOf(record.game).loadRankingRules();
  const isSuperhuman = rules.isSuperhuman(record.options, summary.measures, summary.timeMs);
  return withPlayer(store, playerId, async (store) => {
    const id = randomId();
    if (!(await noteDeal(store, record, id))) {
      return earlierReceipt(store, playerId, game);
    }
    const ranking = rankingKey('offline', summary);
    const status = isSuperhuman ? 'held' : 'ranked';
    return addResult(store, { ...game, id, playerId, ranking, status });
  });
}

function refuseRecord(error: unknown): never {
  // It may be sound, so its sender keeps it until this server is upgraded.
  if (error instanceof TooNewError) throw new ApiError(422, 'too-new', refusal(error.message));
  throw error instanceof InputError ? invalid(error.message) : error;
}

async function rankedWin(data: unknown): Promise<FinishedGame> {
  const { log } = Object(data) as { log?: unknown };
  if (Array.isArray(log) && log.length > LIMITS.movesInGame) {
    throw new InputError(`it has over ${LIMITS.movesInGame} moves`);
  }
  const record = parseRecord(partsKept(data));
  const { levelOf, ranked, loadRankingRules } = definitionOf(record.game);
  const rules = await loadRankingRules();
  const level = levelOf(record.options);
  // Before the replay, which is quick only because ranked boards are small.
  if (!ranked.levels.includes(level)) throw new InputError(`the level ${level} is not ranked`);
  if (record.origin !== 'fresh') throw new InputError(`it is a ${record.origin} game`);

  const { input } = parse(inputOnly, { input: knownCounts(data, rules.moves) });
  const game = summarize({ ...record, input });
  const { outcome, assisted, measures } = game.summary;
  if (outcome !== 'won') throw new InputError(`it was ${outcome}, not won`);
  if (assisted) throw new InputError('it was assisted by a hint or the odds');
  const objection = rules.objection(record, measures);
  if (objection) throw new InputError(objection);
  return game;
}

/** A mouse path and another program's name for the player are never kept, so they go unread. */
function partsKept(data: unknown): unknown {
  const isObject = typeof data === 'object' && data !== null && !Array.isArray(data);
  return isObject ? { ...data, input: undefined, source: undefined } : data;
}

/** Records are published, so one must not be a place to keep any text at all. */
function knownCounts(data: unknown, moves: readonly string[]): unknown {
  const { input } = Object(data) as { input?: { wasted?: Record<string, unknown> } };
  const wasted = input?.wasted;
  if (typeof wasted !== 'object' || !wasted) return input && { wasted };
  const known = moves.filter((type) => type in wasted);
  return { wasted: Object.fromEntries(known.map((type) => [type, wasted[type]])) };
}

/** The same upload again gets the same answer. The same deal in any other form is refused. */
async function earlierReceipt({ db }: Store, playerId: string, { record }: FinishedGame) {
  const earlier = await db
    .selectFrom('seen_deals')
    .innerJoin('results', 'results.id', 'result_id')
    .select(['id', 'status', 'score_ms as scoreMs'])
    .where('fingerprint', '=', await fingerprintOf(record))
    .where((row) => row.and({ player_id: playerId, record_id: record.id }))
    .executeTakeFirst();
  if (!earlier) throw invalid('this server has seen its deal before');
  return earlier;
}

const refusal = (cause: string) => `That game cannot be ranked: ${cause}.`;
const invalid = (cause: string) => new ApiError(422, INVALID_RECORD, refusal(cause));
