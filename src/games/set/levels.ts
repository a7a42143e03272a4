import { shown } from '../../core/arguments.ts';
import type { Ms } from '../../core/game.ts';
import { InputError } from '../../core/result.ts';
import { splitLevel } from '../../core/variants.ts';
import { listed } from '../../core/words.ts';
import {
  asOption,
  SET_VARIANTS,
  type SetVariant,
  USUAL_VARIANT,
  variantOf,
} from './variants/variants.ts';

export const SET_LEVEL_IDS = ['untimed', 'easy', 'medium', 'hard', 'puzzle'] as const;
export type SetLevel = (typeof SET_LEVEL_IDS)[number];

export const SET_LEVEL_GROUPS: Record<string, SetLevel[]> = {
  'At your pace': ['untimed'],
  Timed: ['easy', 'medium', 'hard'],
};

export interface SetOptions {
  readonly level: SetLevel;
  /** Left out in the classic game. */
  readonly variant?: SetVariant;
  readonly hints: number;
  /** Added to the time for each wrong set. */
  readonly penaltyMs: Ms;
  /** The time allowed for each set, on a timed level. */
  readonly limitMs?: Ms;
  /** Whether cards are dealt unasked when the table has no set. */
  readonly autoDeal: boolean;
}

/** The seconds allowed for each set on the timed levels. */
export const STANDARD_LIMITS = { easy: 60, medium: 30, hard: 15 } as const;
type TimedLevel = keyof typeof STANDARD_LIMITS;

export const STANDARD_HINTS = 5;
export const STANDARD_PENALTY_SECONDS = 3;

function isTimed(level: SetLevel): level is TimedLevel {
  return level in STANDARD_LIMITS;
}

export function levelsOf(variant?: SetVariant): SetLevel[] {
  return SET_LEVEL_IDS.filter((level) => level !== 'puzzle' || variantOf({ variant }).puzzle);
}

export function checkVariant(variant: string = USUAL_VARIANT): SetVariant {
  const known = SET_VARIANTS.find((id) => id === variant);
  if (known) return known;
  throw new InputError(`Set's variants are ${listed(SET_VARIANTS, 'and')}, not ${shown(variant)}.`);
}

/** Throws an InputError if there is no such variant, or it has no such level. */
export function checkLevel(level: string, variantName?: string) {
  const variant = checkVariant(variantName);
  const levels = levelsOf(variant);
  const known = levels.find((id) => id === level);
  if (known) return { level: known, variant };
  const choices = `The levels of ${variant} Set are ${listed(levels, 'and')}`;
  throw new InputError(`${choices}, not ${shown(level)}.`);
}

/** The same, for an id such as `ultra_easy`. */
export function checkLevelId(id: string) {
  const { level, variant } = splitLevel(id);
  return checkLevel(level, variant);
}

/** What a player may change, as it is for the classic game. Times are in seconds. */
export interface RuleSettings {
  hints: number;
  penalty: number;
  limits: Record<TimedLevel, number>;
  autoDeal: boolean;
}

export function optionsWith(
  chosen: RuleSettings,
  level: SetLevel,
  variant?: SetVariant,
): SetOptions {
  const { pace, isFaceDown = false } = variantOf({ variant });
  return {
    level,
    ...asOption(variant),
    hints: chosen.hints,
    // Nobody can tell of face-down cards whether they are a set, or hold one.
    penaltyMs: isFaceDown ? 0 : chosen.penalty * 1000,
    limitMs: isTimed(level) ? Math.round(chosen.limits[level] * pace) * 1000 : undefined,
    autoDeal: isFaceDown || (chosen.autoDeal && level !== 'puzzle'),
  };
}

/** Throws an InputError if the variant has no such level. */
export function standardOptions(level: SetLevel, variant?: SetVariant): SetOptions {
  checkLevel(level, variant);
  const standard = {
    hints: STANDARD_HINTS,
    penalty: STANDARD_PENALTY_SECONDS,
    limits: STANDARD_LIMITS,
    autoDeal: false,
  };
  return optionsWith(standard, level, variant);
}

/** Names the rules that differ from the standard ones. It is empty for a standard game. */
export function houseRules(options: SetOptions): string {
  const { hints, penaltyMs, limitMs, autoDeal } = options;
  const standard = standardOptions(options.level, options.variant);
  const changes: string[] = [];
  if (hints !== standard.hints) changes.push(`hints ${hints}`);
  if (penaltyMs !== standard.penaltyMs) changes.push(`penalty ${penaltyMs / 1000} s`);
  if (limitMs !== standard.limitMs)
    changes.push(limitMs ? `limit ${limitMs / 1000} s` : 'no limit');
  if (autoDeal !== standard.autoDeal) changes.push(`${autoDeal ? '' : 'no '}automatic dealing`);
  return changes.join(', ');
}
