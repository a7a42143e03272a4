// What a settings screen needs, and a game does not: the lists, the words, and reading a typed value.

import { clamp } from '../core/numbers.ts';
import { quoted } from '../core/plain-text.ts';
import { InputError } from '../core/result.ts';
import type { Face, Setting, SettingValue } from '../core/setting.ts';
import { listed } from '../core/words.ts';
import { definitionOf, GAME_IDS } from '../games/registry.ts';
import { allows, SETTING_KEYS, SETTINGS, type SettingKey } from './settings.ts';

/** The settings that do something in a face. */
export function settingKeysIn(face: Face): SettingKey[] {
  return SETTING_KEYS.filter((key) => SETTINGS[key].faces?.includes(face) ?? true);
}

/** A face's settings in groups, as its screen lists them. */
export function settingGroupsIn(face: Face) {
  const keys = settingKeysIn(face);
  return [
    ...GAME_IDS.map((game) => ({
      title: definitionOf(game).title,
      keys: keys.filter((key) => key.startsWith(`${game}.`)),
    })),
    { title: 'Both games', keys: keys.filter((key) => !key.includes('.')) },
  ];
}

/** The changes that put every setting back to its default. */
export const RESET_ALL = Object.fromEntries(SETTING_KEYS.map((key) => [key, null]));

export const SETTINGS_NOTE = 'A game keeps the rules that it began with.';

export const SETTINGS_UNKNOWN = 'Your saved settings are out of reach.';
export const RESET_QUESTION = 'Press again to put every setting back to its default.';

export function parseSettingKey(typed: string): SettingKey {
  const key = SETTING_KEYS.find((each) => each.toLowerCase() === typed.trim().toLowerCase());
  if (key) return key;
  throw new InputError(`There is no setting ${quoted(typed)}. Use ${listed(SETTING_KEYS, 'or')}.`);
}

/** The next or the previous value. Choices wrap around, and numbers stop at their ends. */
export function stepValue(
  { range, choices = [] }: Setting,
  value: SettingValue,
  direction: 1 | -1,
): SettingValue {
  if (range) return clamp(Number(value) + direction * (range.step ?? 1), range.min, range.max);
  return choices[(choices.indexOf(value) + direction + choices.length) % choices.length];
}

export function showValue({ range }: Setting, value: SettingValue): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return range?.unit ? `${value} ${range.unit}` : `${value}`;
}

export function showAllowed(setting: Setting): string {
  const { range, choices = [] } = setting;
  if (range) return `${range.min} to ${showValue(setting, range.max)}`;
  return listed(
    choices.map((each) => showValue(setting, each)),
    'or',
  );
}

/** Reads a value as a person types it, or throws an InputError that gives the allowed ones. */
export function parseSetting(key: SettingKey, typed: string, name: string = key): SettingValue {
  const setting: Setting = SETTINGS[key];
  const text = typed.trim().toLowerCase();
  const readings: SettingValue[] = [text];
  const [, digits, unit] = /^(\d+)\s*([a-z]*)$/.exec(text) ?? [];
  if (digits && (unit === '' || unit === setting.range?.unit)) readings.push(Number(digits));
  if (['on', 'true', 'yes', '1'].includes(text)) readings.push(true, 'on');
  if (['off', 'false', 'no', '0'].includes(text)) readings.push(false, 'off');

  const value = readings.find((reading) => allows(setting, reading));
  if (value !== undefined) return value;
  const kind = setting.range ? 'a whole number from ' : '';
  throw new InputError(`${name} must be ${kind}${showAllowed(setting)}, not ${quoted(typed)}.`);
}
