import {
  choice,
  onlyIn,
  type Setting,
  type SettingValue,
  toggle,
  type ValuesOf,
} from '../core/setting.ts';
import { GAME_SETTINGS } from '../games/registry.ts';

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
  sound: onlyIn(['web'], toggle('Sound', false, 'Short tones for moves and results.')),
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

export function allows({ choices, range }: Setting, value: unknown): value is SettingValue {
  if (!range) return choices?.some((each) => each === value) ?? false;
  if (typeof value !== 'number' || !Number.isInteger(value)) return false;
  return value >= range.min && value <= range.max;
}
