import { splitLevel } from '../../core/variants.ts';
import type { Figure } from '../../core/words.ts';
import { capitalized, clockTime, counted, exactTime, ordinal } from '../../core/words.ts';
import { definitionOf } from '../../games/registry.ts';
import type { Category, Summary } from '../../games/summary.ts';
import { isPractice, whyUnranked } from '../../games/summary.ts';
import type { SavedGame } from '../../history/history.ts';
import { dayOf, endOf } from '../../protocol/days.ts';
import type { GameSession } from '../../session/game-session.ts';

export const TAGLINE = 'Two games of pure reasoning';

export const variantName = (id: string) => capitalized(id.replaceAll('-', ' '));

/** "Easy", "Custom 20×14/50" or "Ultra, Easy" */
export function levelName(id: string): string {
  const { level, variant } = splitLevel(id);
  const [width, height, mines] = level.split('x').map(Number);
  const name = mines > 0 ? `Custom ${width}×${height}/${mines}` : capitalized(level);
  return variant ? `${variantName(variant)}, ${name}` : name;
}

/** "Set", or "Set: Ultra" */
export function gameTitle(game: string, variant?: string): string {
  const { title } = definitionOf(game);
  return variant ? `${title}: ${variantName(variant)}` : title;
}

/** The variant that a game is of, unless that is the usual one. */
export function variantIn({ game, options }: GameSession): string | undefined {
  return splitLevel(definitionOf(game).levelOf(options)).variant;
}

export const DAILY = 'Daily';

/** What a game's page is headed with. */
export function titleOf(session: GameSession): string {
  const { game, options, refereed, day } = session;
  const name = day ? DAILY : levelName(definitionOf(game).levelOf(options));
  if (whyNoRank(session)) return `${name}, unranked`;
  return refereed && !day ? `${name}, refereed` : name;
}

export const ONE_TRY = 'Only your first try at a daily ranks.';

/** With less than this left of its day, a daily says when it closes. */
const CLOSING_MS = 30 * 60_000;

/** What a player should know of a game's standing before they play it. */
export function rankWarning(session: GameSession): string | undefined {
  const leftMs = session.day ? endOf(session.day) - Date.now() : Infinity;
  const minutes = counted(Math.ceil(leftMs / 60_000), 'minute');
  const closing =
    leftMs < CLOSING_MS ? `This daily ranks only if you finish within ${minutes}.` : undefined;
  return whyNoRank(session) ?? closing ?? (session.day && ONE_TRY);
}

function whyNoRank({ day, origin, seat, dailyCaveat, room }: GameSession): string | undefined {
  if (room) return undefined;
  if (!day) return whyUnranked({ origin, assisted: false });
  if (dailyCaveat) return dailyCaveat;
  const hasEnded = !seat.frame.outcome && Date.now() >= endOf(day);
  return hasEnded ? 'The day of this daily has ended, so it no longer ranks.' : undefined;
}

/** The time left to find a set, rounded up so that it reads 0:00 only at the end. */
export function timeLeft({ seat }: GameSession): string | undefined {
  const { deadlineMs } = seat.frame;
  return deadlineMs === undefined ? undefined : clockTime(deadlineMs - seat.elapsedMs + 999);
}

export function describeGame({ game, options, seat, day }: GameSession): string {
  const level = definitionOf(game).levelOf(options);
  return describeSave({ game, level, day, elapsedMs: seat.elapsedMs });
}

export function describeSave(save: Omit<SavedGame, 'id' | 'savedAt'>): string {
  const { game, level, elapsedMs, refereed, day } = save;
  const daily = day === dayOf(Date.now()) ? DAILY : `${DAILY} of ${day}`;
  const name = day ? daily : levelName(level);
  const progress = refereed ? 'refereed' : `at ${clockTime(elapsedMs)}`;
  return `${definitionOf(game).title}, ${name}, ${progress}`;
}

export function describeCategory({ game, level, variant }: Category): string {
  return `${definitionOf(game).title}, ${levelName(level)}${variant ? ` (${variant})` : ''}`;
}

/** The deal of a room's or another program's game is not the player's choice, so it is left out. */
export function levelOfGame(game: Summary): string {
  const isChosen = game.origin !== 'room' && game.origin !== 'foreign';
  return describeCategory(isChosen ? game : { ...game, variant: '' });
}

/** How a past game went: "won in 41.200 s". */
export function describeResult(summary: Summary): string {
  const { outcome, scoreMs, timeMs, ranked, origin, measures } = summary;
  const result =
    outcome === 'won' ? `won in ${exactTime(scoreMs)}` : `${outcome} after ${exactTime(timeMs)}`;
  // Another program's file does not say that its player gave up.
  if (origin === 'foreign') return `${result.replace('abandoned', 'unfinished')}, imported`;
  if (origin === 'room') {
    const { place, players } = measures;
    return place ? `${ordinal(place)} of ${players} in a room` : `${result}, together`;
  }
  if (isPractice({ origin })) return `${result}, unranked practice`;
  if (origin === 'refereed') return `${result}, refereed`;
  return outcome === 'won' && !ranked ? `${result}, unranked` : result;
}

export function clockFigures(session: GameSession): Figure[] {
  const left = timeLeft(session);
  const time = { label: 'Time', value: clockTime(session.seat.elapsedMs) };
  return left ? [time, { label: 'Left', value: left }] : [time];
}

/** What discarding a save would do, for a player to agree to first. */
export function discardWarning({ refereed, day }: SavedGame): string {
  if (!refereed) return 'It cannot be continued after that.';
  return day ? 'That gives up this try at the daily.' : 'That gives it up.';
}
export const discardQuestion = (save: SavedGame) =>
  `Press again to discard this game. ${discardWarning(save)}`;
