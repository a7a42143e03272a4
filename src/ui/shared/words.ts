import type { Figure } from '../../core/words.ts';
import { capitalized, clockTime, exactTime } from '../../core/words.ts';
import { definitionOf } from '../../games/registry.ts';
import type { Category, Summary } from '../../games/summary.ts';
import type { SavedGame } from '../../history/history.ts';
import type { GameSession } from '../../session/game-session.ts';

export const TAGLINE = 'Two games of pure reasoning';

export function levelName(level: string): string {
  const [width, height, mines] = level.split('x').map(Number);
  return mines > 0 ? `Custom ${width}×${height}/${mines}` : capitalized(level);
}

export const DAILY = 'Daily';

/** What a game's page is headed with. */
export function titleOf({ game, options, refereed }: GameSession): string {
  if (refereed?.day) return `${DAILY}${refereed.isLaterTry ? ', unranked' : ''}`;
  return `${levelName(definitionOf(game).levelOf(options))}${refereed ? ', refereed' : ''}`;
}

/** The time left to find a set, rounded up so that it reads 0:00 only at the end. */
export function timeLeft({ seat }: GameSession): string | undefined {
  const { deadlineMs } = seat.frame;
  return deadlineMs === undefined ? undefined : clockTime(deadlineMs - seat.elapsedMs + 999);
}

export function describeGame({ game, options, seat }: GameSession): string {
  return describeSave({
    game,
    level: definitionOf(game).levelOf(options),
    elapsedMs: seat.elapsedMs,
  });
}

export function describeSave({
  game,
  level,
  elapsedMs,
  refereed,
}: Omit<SavedGame, 'id' | 'savedAt'>): string {
  const progress = refereed ? 'refereed' : `at ${clockTime(elapsedMs)}`;
  return `${definitionOf(game).title}, ${levelName(level)}, ${progress}`;
}

export function describeCategory({ game, level, variant }: Category): string {
  return `${definitionOf(game).title}, ${levelName(level)}${variant ? ` (${variant})` : ''}`;
}

/** How a past game went: "won in 41.200 s". */
export function describeResult({ outcome, scoreMs, timeMs, ranked, origin }: Summary): string {
  const result =
    outcome === 'won' ? `won in ${exactTime(scoreMs)}` : `${outcome} after ${exactTime(timeMs)}`;
  if (origin === 'foreign') return `${result}, imported`;
  if (origin === 'refereed') return `${result}, refereed`;
  return outcome === 'won' && !ranked ? `${result}, unranked` : result;
}

export function clockFigures(session: GameSession): Figure[] {
  const left = timeLeft(session);
  const time = { label: 'Time', value: clockTime(session.seat.elapsedMs) };
  return left ? [time, { label: 'Left', value: left }] : [time];
}
