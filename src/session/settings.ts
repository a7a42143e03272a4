import { clamp } from '../core/numbers.ts';
import { quoted } from '../core/plain-text.ts';
import { InputError } from '../core/result.ts';
import {
  choice,
  type Face,
  onlyIn,
  type Setting,
  type SettingValue,
  toggle,
  type ValuesOf,
} from '../core/setting.ts';
import { listed } from '../core/words.ts';
import { definitionOf, GAME_IDS, GAME_SETTINGS } from '../games/registry.ts';

/** The one description that every settings screen and the `settings` command are drawn from. */
export const SETTINGS = {
  ...GAME_SETTINGS,

  theme: choice(
    'Theme',
    'auto',
    ['auto', 'dark', 'light'],
    'Auto follows your terminal or system.',
  ),
  palette: choice(
    'Palette',
    'clear',
    ['clear', 'vivid'],
    'The colours of the cards. Clear suits colour-blind players.',
  ),
  colourMarks: toggle('Colour marks', false, "Mark each card with its colour's first letter."),
  ascii: onlyIn(
    ['prompt', 'terminal'],
    choice('ASCII only', 'auto', ['auto', 'on', 'off'], 'Draw the terminal in plain characters.'),
  ),
  animations: toggle('Animations', true, 'Blasts, sweeps and moving cards.'),
  sound: onlyIn(['web'], toggle('Sound', false, 'Short tones, in the web app.')),
};

export type SettingKey = keyof typeof SETTINGS;
export type Settings = ValuesOf<typeof SETTINGS>;
export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

/** Stored values over the defaults. One that is not allowed falls back to its default. */
export function settingsFrom(stored: Record<string, unknown>): Settings {
  const entries = SETTING_KEYS.map((key) => {
    const setting: Setting = SETTINGS[key];
    return [key, allows(setting, stored[key]) ? stored[key] : setting.default];
  });
  return Object.fromEntries(entries);
}

function allows({ choices, range }: Setting, value: unknown): value is SettingValue {
  if (!range) return choices?.some((each) => each === value) ?? false;
  if (typeof value !== 'number' || !Number.isInteger(value)) return false;
  return value >= range.min && value <= range.max;
}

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
export function parseSetting(key: SettingKey, typed: string): SettingValue {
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
  throw new InputError(`${key} must be ${kind}${showAllowed(setting)}, not ${quoted(typed)}.`);
}
