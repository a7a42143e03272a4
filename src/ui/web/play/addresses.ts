import type { GameRecord } from '../../../core/record.ts';
import { InputError } from '../../../core/result.ts';
import { DEAL_KINDS } from '../../../games/mines/levels.ts';
import { parseBoard } from '../../../games/mines/parse-board.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { definitionOf, isGameId } from '../../../games/registry.ts';
import type { AnySession, GameRequest } from '../../../session/game-session.ts';
import {
  dailyRequest,
  launched,
  requestBoard,
  requestFor,
  requestRetry,
} from '../../../session/requests.ts';
import { address, type Route } from '../router.ts';
import { player } from '../state.ts';

export interface Seated {
  session: AnySession;
  /** What a reload should ask for once the game is over, if not what "play again" does. */
  request?: GameRequest;
}

/** Seats the player at the game that an address names. Throws an InputError if it names none. */
export async function gameAt(route: Route): Promise<Seated> {
  const { query } = route;
  const [from, mbf] = [query.get('from'), query.get('mbf')];
  if (from) {
    const { findRecord, NO_SUCH_GAME } = await import('../../shared/review.ts');
    const record = await findRecord(player, from);
    if (!record) throw new InputError(NO_SUCH_GAME);
    return { session: player.tryFrom(record, Number(query.get('step'))) };
  }
  if (mbf) {
    const { readForeign } = await import('../../../games/mines/formats/read-file.ts');
    return {
      session: await player.start(requestBoard(readForeign('', new TextEncoder().encode(mbf)))),
    };
  }
  const request = requestAt(route);
  const save = (await player.savedGames()).find(({ id }) => id === query.get('game'));
  return {
    session: (save && (await player.resume(save.id))) ?? (await player.start(request)),
    request,
  };
}

function requestAt({ path: [game, level], query }: Route): GameRequest {
  if (level === 'daily' && isGameId(game)) return dailyRequest(game);
  const [, size, mines] = /^(\d+x\d+)x(\d+)$/.exec(level) ?? [];
  const request =
    game === 'mines' && size
      ? ({ game, board: parseBoard(size, mines) } as const)
      : requestFor(game, level);
  if (!request) throw new InputError('There is no such game or level.');
  const deal = DEAL_KINDS.find((kind) => kind === query.get('deal'));
  return launched(request, {
    deal,
    seed: query.get('seed') ?? undefined,
    refereed: query.has('refereed'),
  });
}

function pathOf({ game, options, refereed }: AnySession): string {
  return `${game}/${refereed?.day ? 'daily' : definitionOf(game).levelOf(options)}`;
}

/** Where a reload finds this game, or failing that starts one like it. */
export function addressOf(session: AnySession, request: GameRequest): string {
  if (session.refereed || 'refereed' in request) {
    const deal = session.game === 'mines' ? session.options.deal : undefined;
    return address(pathOf(session), { refereed: 'on', deal, game: session.id });
  }
  const deal = request.game === 'mines' ? request.deal : undefined;
  return address(pathOf(session), { seed: request.seed, deal, game: session.id });
}

/** A link that gives a friend the deal of a finished game, where a seed made it. */
export function linkToDeal(session: AnySession, record: GameRecord): string | undefined {
  if (session.seed === undefined) return undefined;
  const retry =
    session.game === 'mines' ? requestRetry(record as GameRecord<MinesTypes>) : undefined;
  const query = { seed: session.seed, deal: retry?.deal, start: retry?.laid?.start };
  return new URL(address(pathOf(session), query), location.href).href;
}
