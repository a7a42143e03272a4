import { NO_SUCH_LEVEL } from '../../../core/game-definition.ts';
import type { GameRecord } from '../../../core/record.ts';
import { InputError } from '../../../core/result.ts';
import type { AnyRequest } from '../../../games/registry.ts';
import { definitionOf, isGameId } from '../../../games/registry.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { dailyRequest } from '../../shared/menus.ts';
import type { Route } from '../router.ts';
import { address } from '../router.ts';
import { player } from '../state.ts';

/** The game that an address names. Throws an InputError if it names none. */
export async function gameAt(route: Route): Promise<GameSession> {
  const { query } = route;
  const [from, mbf] = [query.get('from'), query.get('mbf')];
  if (from) {
    const { findRecord, NO_SUCH_GAME } = await import('../../shared/review.ts');
    const record = await findRecord(player, from);
    if (!record) throw new InputError(NO_SUCH_GAME);
    return player.tryFrom(record, Number(query.get('step')));
  }
  if (mbf) {
    const { readForeignFile } = await import('../../../history/game-files.ts');
    const { record, formats } = await readForeignFile('', new TextEncoder().encode(mbf));
    return player.start(formats.requestDeal(record) as AnyRequest);
  }
  const request = requestAt(route);
  if (!request) throw new InputError(NO_SUCH_LEVEL);
  const save = (await player.savedGames()).find(({ id }) => id === query.get('game'));
  return (save && (await player.resume(save.id))) ?? player.start(request);
}

export function requestAt({ path: [game, level], query }: Route): AnyRequest | undefined {
  if (!isGameId(game)) return undefined;
  if (level === 'daily') return dailyRequest(game);
  const { deal, seed } = Object.fromEntries(query);
  return { game, level, deal, seed, refereed: query.has('refereed') };
}

function pathOf({ game, options, refereed }: GameSession): string {
  return `${game}/${refereed?.day ? 'daily' : definitionOf(game).levelOf(options)}`;
}

/** Where a reload finds this game, or failing that starts one like it. */
export function addressOf(session: GameSession, { seed, deal }: AnyRequest): string {
  const query = session.refereed ? { refereed: 'on', deal: session.again.deal } : { seed, deal };
  return address(pathOf(session), { ...query, game: session.id });
}

/** A link that gives a friend the deal of a finished game, where a seed made it. */
export function linkToDeal(session: GameSession, record: GameRecord): string | undefined {
  if (session.seed === undefined) return undefined;
  const retry = definitionOf(session.game).requestRetry?.(record);
  const query = { seed: session.seed, deal: retry?.deal, start: retry?.laid?.start };
  return new URL(address(pathOf(session), query), location.href).href;
}

export function addressToStart({ game, level, daily, refereed }: AnyRequest): string {
  if (daily) return address(`${game}/daily`);
  return address(`${game}/${level}`, { refereed: refereed ? 'on' : undefined });
}
