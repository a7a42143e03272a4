import { clamp } from '../core/numbers.ts';
import { quoted } from '../core/plain-text.ts';
import { InputError } from '../core/result.ts';
import { listed } from '../core/words.ts';
import { DEAL_KINDS } from '../games/mines/levels.ts';
import { KEY_LAYOUT_IDS } from '../games/set/key-layouts.ts';
import { STANDARD_HINTS, STANDARD_LIMITS, STANDARD_PENALTY_SECONDS } from '../games/set/levels.ts';

export type SettingValue = string | number | boolean;

export interface Setting<Value extends SettingValue = SettingValue> {
  readonly label: string;
  readonly help: string;
  readonly default: Value;
  /** Every allowed value, except for a number, which has a range. */
  readonly choices?: readonly Value[];
  readonly range?: { min: number; max: number; step?: number; unit?: string };
}

type Range = NonNullable<Setting['range']>;

function amount(label: string, initial: number, range: Range, help: string): Setting<number> {
  return { label, help, default: initial, range };
}

function choice<const Value extends string>(
  label: string,
  initial: NoInfer<Value>,
  choices: readonly Value[],
  help: string,
): Setting<Value> {
  return { label, help, default: initial, choices };
}

function toggle(label: string, initial: boolean, help: string): Setting<boolean> {
  return { label, help, default: initial, choices: [false, true] };
}

function limit(label: string, seconds: number): Setting<number> {
  const help = 'The time to find each set on this level.';
  return amount(label, seconds, { min: 1, max: 600, unit: 's' }, help);
}

/** The one description that every settings screen and the `settings` command are drawn from. */
export const SETTINGS = {
  'mines.deal': choice(
    'Deal',
    'no-guess',
    DEAL_KINDS,
    'How the mines are laid around your first click.',
  ),
  'mines.leftChord': toggle('Left-click chording', true, 'A left click on a number chords it.'),
  'mines.questionMarks': toggle(
    'Question marks',
    false,
    'Flagging a flag turns it into a question mark.',
  ),

  'mines.longPress': amount(
    'Long press',
    350,
    { min: 150, max: 1000, step: 50, unit: 'ms' },
    'How long a finger holds a cell to flag it.',
  ),

  'set.hints': amount(
    'Hints a game',
    STANDARD_HINTS,
    { min: 0, max: 99 },
    'Each hint picks one card of a set.',
  ),
  'set.penalty': amount(
    'Wrong-set penalty',
    STANDARD_PENALTY_SECONDS,
    { min: 0, max: 60, unit: 's' },
    'Added to your time for each wrong set.',
  ),
  'set.easyLimit': limit('Easy limit', STANDARD_LIMITS.easy),
  'set.mediumLimit': limit('Medium limit', STANDARD_LIMITS.medium),
  'set.hardLimit': limit('Hard limit', STANDARD_LIMITS.hard),
  'set.autoDeal': toggle(
    'Automatic dealing',
    false,
    'Deal three more whenever the table has no set.',
  ),
  'set.keyLayout': choice(
    'Key layout',
    'qwerty',
    KEY_LAYOUT_IDS,
    'Your keyboard, so that the card keys form a block.',
  ),
  'set.keyLabels': toggle('Key labels', true, 'Show its key on each card.'),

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
  ascii: choice(
    'ASCII only',
    'auto',
    ['auto', 'on', 'off'],
    'Draw the terminal in plain characters.',
  ),
  animations: toggle('Animations', true, 'Blasts, sweeps and moving cards.'),
  sound: toggle('Sound', false, 'Short tones, in the web app.'),
};

export type SettingKey = keyof typeof SETTINGS;
export type Settings = { readonly [Key in SettingKey]: (typeof SETTINGS)[Key]['default'] };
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

/** The settings in groups, as screens list them. */
export const SETTING_GROUPS = [
  { title: 'Minesweeper', keys: SETTING_KEYS.filter((key) => key.startsWith('mines.')) },
  { title: 'Set', keys: SETTING_KEYS.filter((key) => key.startsWith('set.')) },
  { title: 'Both games', keys: SETTING_KEYS.filter((key) => !key.includes('.')) },
];

/** The changes that put every setting back to its default. */
export const RESET_ALL = Object.fromEntries(SETTING_KEYS.map((key) => [key, null]));

export const SETTINGS_NOTE = 'A game keeps the rules that it began with.';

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
