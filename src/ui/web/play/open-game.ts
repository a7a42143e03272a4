import type { GameRecord } from '../../../core/record.ts';
import { InputError, UserFacingError } from '../../../core/result.ts';
import { readJson } from '../../../core/schema.ts';
import { parseRecord } from '../../../games/parse-record.ts';
import type { AnyRecord, AnyRequest } from '../../../games/registry.ts';
import { definitionOf, isGameId } from '../../../games/registry.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Route } from '../router.ts';
import { player } from '../state.ts';
import { requestAt } from './addresses.ts';

const LAST_RESULT = 'last-result';

/** The game that an address names or starts. Throws a UserFacingError if there is none. */
export async function gameAt(route: Route): Promise<GameSession> {
  const { game: id, from, step, mbf } = Object.fromEntries(route.query);
  if (id) return knownGame(id, requestAt(route));
  if (from) {
    const { findRecord, NO_SUCH_GAME } = await import('../../shared/review.ts');
    const record = lastResult(from) ?? (await findRecord(player, from));
    if (!record) throw new InputError(NO_SUCH_GAME);
    return player.tryFrom(record, Math.max(0, Number(step) || 0));
  }
  if (mbf) {
    const { readForeignFile } = await import('../../../history/game-files.ts');
    const { record, formats } = await readForeignFile('', new TextEncoder().encode(mbf));
    return player.start(formats.requestDeal(record) as AnyRequest);
  }
  return player.start(requestAt(route));
}

/** Whether opening an address would set a clock running, or ask a referee for a game. */
export function startsClock({ path: [game], query }: Route): boolean {
  if (query.has('game') || !isGameId(game)) return false;
  const runsFromDeal = definitionOf(game).deal !== undefined;
  return runsFromDeal || query.has('refereed') || Number(query.get('step')) > 0;
}

async function knownGame(id: string, { daily }: AnyRequest): Promise<GameSession> {
  const save = (await player.savedGames()).find((each) => each.id === id);
  if (save) return player.resume(save);
  const stored = await player.withHistory((history) => history.record(id));
  const record = stored ? parseRecord(stored) : lastResult(id);
  if (record) return player.reopen(record, { wasDaily: daily });
  if (stored === undefined) throw new UserFacingError('That game is out of reach for now.');
  throw new UserFacingError('That game is not among your saved or finished games.');
}

/** Not every result is in the history, so the tab keeps its latest. */
export function keepResult(record: GameRecord): void {
  try {
    sessionStorage.setItem(LAST_RESULT, JSON.stringify(record));
  } catch {
    // With storage blocked or full, a reload says that the game is not here.
  }
}

export function lastResult(id: string): AnyRecord | undefined {
  try {
    const record = parseRecord(readJson(sessionStorage.getItem(LAST_RESULT)));
    return record.id === id ? record : undefined;
  } catch {
    return undefined;
  }
}
