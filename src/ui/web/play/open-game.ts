import { InputError } from '../../../core/result.ts';
import type { AnyRequest } from '../../../games/registry.ts';
import { definitionOf, isGameId } from '../../../games/registry.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Route } from '../router.ts';
import { player } from '../state.ts';
import { requestAt } from './addresses.ts';

/** The game that an address names or starts. Throws a UserFacingError if there is none. */
export async function gameAt(route: Route): Promise<GameSession> {
  const { game: id, from, step, mbf } = Object.fromEntries(route.query);
  if (id) return (await import('./known-game.ts')).knownGame(id, requestAt(route));
  if (from) {
    const { findRecord, NO_SUCH_GAME } = await import('../../shared/review.ts');
    const { lastResult } = await import('./known-game.ts');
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
