import { NO_SUCH_LEVEL } from '../../../core/game-definition.ts';
import type { GameRecord } from '../../../core/record.ts';
import { InputError } from '../../../core/result.ts';
import type { AnyRequest } from '../../../games/registry.ts';
import { dailyRequest, definitionOf, isGameId } from '../../../games/registry.ts';
import type { SavedGame } from '../../../history/history.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Route } from '../router.ts';
import { address } from '../router.ts';

// An address either starts a game or, with `game`, names one. That kind never starts anything, and
// takes the other's place as soon as there is a game to lose.

export function addressToStart({ game, level, daily, refereed }: AnyRequest): string {
  if (daily) return address(`${game}/daily`);
  return address(`${game}/${level}`, { refereed: refereed ? 'on' : undefined });
}

export const refereedSwitchOf = (game: string) => `${game}-refereed`;

/** The list of a game's variants, at one of them if it is given. */
export function addressOfVariants(game: string, refereed: boolean, variant?: string): string {
  const query = { at: variant, [refereedSwitchOf(game)]: refereed ? 'on' : undefined };
  return address(`variants/${game}`, query);
}

export function addressOfHelp(game: string, variant?: string): string {
  return address(variant ? `how/${game}/${variant}` : `how/${game}`);
}

export function addressOfGame(
  game: Pick<SavedGame, 'id' | 'game' | 'level' | 'day' | 'refereed'>,
): string {
  const path = `${game.game}/${game.day ? 'daily' : game.level}`;
  return address(path, { game: game.id, refereed: game.refereed ? 'on' : undefined });
}

export function addressOfSession({ id, game, again, day, refereed }: GameSession): string {
  return addressOfGame({ id, game, level: again.level, day, refereed });
}

/** Where a reload builds the same again, for a game that has no move and so no save. */
export function addressOfUnplayed(session: GameSession, after: GameSession): string {
  const { game, level, deal, daily } = session.again;
  if (session.origin === 'retried') return address(`${game}/${level}`, { from: after.id, step: 0 });
  return address(`${game}/${daily ? 'daily' : level}`, { deal });
}

/** A link that gives a friend the deal of a finished game, where a seed made it. */
export function linkToDeal(
  { game, seed, again }: GameSession,
  record: GameRecord,
): string | undefined {
  if (seed === undefined) return undefined;
  const retry = definitionOf(game).requestRetry?.(record);
  const query = { seed, deal: retry?.deal, start: retry?.start };
  return new URL(address(`${game}/${again.level}`, query), location.href).href;
}

/** Throws an InputError if the address names no game. */
export function requestAt({ path: [game, level], query }: Route): AnyRequest {
  if (!isGameId(game)) throw new InputError(NO_SUCH_LEVEL);
  if (level === 'daily') return dailyRequest(game);
  const { deal, seed, start } = Object.fromEntries(query);
  const refereed = query.has('refereed');
  return { game, level, deal, seed, refereed, start: start ? Number(start) : undefined };
}
