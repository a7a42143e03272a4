import type { Ms } from '../../core/game.ts';

export const SET_LEVEL_IDS = ['untimed', 'easy', 'medium', 'hard', 'puzzle'] as const;
export type SetLevel = (typeof SET_LEVEL_IDS)[number];

export const SET_LEVEL_GROUPS: Record<string, SetLevel[]> = {
  Classic: ['untimed'],
  Timed: ['easy', 'medium', 'hard'],
};

export interface SetOptions {
  readonly level: SetLevel;
  readonly hints: number;
  /** Added to the time for each wrong set. */
  readonly penaltyMs: Ms;
  /** The time allowed for each set, on a timed level. */
  readonly limitMs?: Ms;
  /** Whether cards are dealt unasked when the table has no set. */
  readonly autoDeal: boolean;
}

export const TABLE_SIZE = 12;
export const PUZZLE_SETS = 6;

/** The seconds allowed for each set on the timed levels. */
export const STANDARD_LIMITS = { easy: 60, medium: 30, hard: 15 } as const;
export type TimedLevel = keyof typeof STANDARD_LIMITS;

export const STANDARD_HINTS = 5;
export const STANDARD_PENALTY_SECONDS = 3;

export function isTimed(level: SetLevel): level is TimedLevel {
  return level in STANDARD_LIMITS;
}

export function standardOptions(level: SetLevel): SetOptions {
  return {
    level,
    hints: STANDARD_HINTS,
    penaltyMs: STANDARD_PENALTY_SECONDS * 1000,
    limitMs: isTimed(level) ? STANDARD_LIMITS[level] * 1000 : undefined,
    autoDeal: false,
  };
}

/** Names the rules that differ from the standard ones. It is empty for a standard game. */
export function houseRules(options: SetOptions): string {
  const { hints, penaltyMs, limitMs, autoDeal } = options;
  const standard = standardOptions(options.level);
  const changes: string[] = [];
  if (hints !== standard.hints) changes.push(`hints ${hints}`);
  if (penaltyMs !== standard.penaltyMs) changes.push(`penalty ${penaltyMs / 1000} s`);
  if (limitMs !== standard.limitMs)
    changes.push(limitMs ? `limit ${limitMs / 1000} s` : 'no limit');
  if (autoDeal) changes.push('automatic dealing');
  return changes.join(', ');
}
