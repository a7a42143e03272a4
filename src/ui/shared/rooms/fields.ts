import { MODES, type Mode, PACES, type RoomSettings } from '../../../core/room/types.ts';
import { splitLevel } from '../../../core/variants.ts';
import { capitalized, dateAndTime } from '../../../core/words.ts';
import { definitionOf, GAME_IDS } from '../../../games/registry.ts';
import { roomPlayOf } from '../../../games/room-play.ts';
import { variantOrUsual } from '../../../games/variants.ts';
import type { RoomGame } from '../../../session/rooms/local-visits.ts';
import { settingsFrom } from '../../../session/settings.ts';
import { choiceField, type Field, switchField, type Values } from '../form.ts';
import { levelName, variantName } from '../words.ts';
import { PACE_DETAILS } from './words.ts';

const HOUR_MS = 3_600_000;

/** How long an open race can stay open, in hours. */
const OPEN_FOR = { '1 hour': 1, '1 day': 24, '3 days': 72, '1 week': 168 };

const SWITCHES = {
  isListed: ['Listed', 'Anyone on the server can find it. Among accounts it is rated.'],
  isLocked: ['Locked', 'Nobody else can join.'],
  allowsLateJoining: ['Late joining', 'A newcomer can join a game that has begun.'],
  hidesScores: ['Hide scores', "The others' scores are not listed until the end."],
} as const;

type SwitchKey = keyof typeof SWITCHES;
const SWITCH_KEYS = Object.keys(SWITCHES) as SwitchKey[];

export function gameField(values: Values): Field {
  const options = GAME_IDS.map((value) => {
    const { title, tagline } = definitionOf(value);
    return { value, label: title, detail: tagline };
  });
  return choiceField(values, 'game', 'Game', options);
}

export function modeField(values: Values, game: string): Field {
  const options = MODES.map((value) => {
    const { name, detail } = roomPlayOf(game).modes[value];
    return { value, label: name, detail: capitalized(detail) };
  });
  return choiceField(values, 'mode', 'Mode', options);
}

/** The variant, in a game that has them, and the level. */
export function levelFields(values: Values, game: string): Field[] {
  const { variants, suggestedLevel, optionsFor, describeOptions } = definitionOf(game);
  const variantOptions = variants?.list.map(({ id, tagline }) => {
    return { value: id, label: variantName(id), detail: capitalized(tagline) };
  });
  const variant = variantOptions && choiceField(values, 'variant', 'Variant', variantOptions);
  const levels = variantOrUsual(game, variant?.value).levels.map((id) => {
    const { level } = splitLevel(id);
    const detail = describeOptions(optionsFor({ game, level: id }, settingsFrom({})));
    return { value: level, label: levelName(level), detail: capitalized(detail) };
  });
  const level = choiceField(values, 'level', 'Level', levels, suggestedLevel);
  return variant ? [variant, level] : [level];
}

export function gameFields(values: Values): Field[] {
  const game = gameField(values);
  return [game, modeField(values, game.value), ...levelFields(values, game.value)];
}

export function paceField(values: Values): Field {
  const options = PACES.map((value) => {
    return { value, label: capitalized(value), detail: capitalized(PACE_DETAILS[value]) };
  });
  return choiceField(values, 'pace', 'Pace', options);
}

/** Whether a race is live or open. Its value is the time at which it closes. */
export function closingFields(values: Values, now: number, closesAt = 0): Field[] {
  if (values.mode !== 'race') return [];
  const until = (time: number) => dateAndTime(new Date(time).toISOString());
  const open = (label: string, time: number) => {
    return {
      value: `${time}`,
      label,
      detail: `Each has one try, at any time until ${until(time)}`,
    };
  };
  const options = [
    { value: '', label: 'Live', detail: 'All start together' },
    ...(closesAt > now ? [open(`Open until ${until(closesAt)}`, closesAt)] : []),
    ...Object.entries(OPEN_FOR).map(([name, hours]) =>
      open(`Open for ${name}`, Math.round(now) + hours * HOUR_MS),
    ),
  ];
  return [choiceField(values, 'closesAt', 'Start', options)];
}

export function switchFields(values: Values, keys: readonly SwitchKey[] = SWITCH_KEYS): Field[] {
  return keys.map((key) => switchField(values, key, SWITCHES[key][0], SWITCHES[key][1]));
}

export function roomGameFrom({ game = '', mode, level = '', variant }: Values): RoomGame {
  const isUsual = variant === definitionOf(game).variants?.usual;
  return { game, mode: mode as Mode, level, variant: isUsual ? undefined : variant };
}

/** The settings that the form has fields for. */
export function settingsIn(values: Values): Partial<RoomSettings> {
  const switches = SWITCH_KEYS.filter((key) => key in values);
  return {
    ...(values.game && { ...roomGameFrom(values), closesAt: Number(values.closesAt) || undefined }),
    ...Object.fromEntries(switches.map((key) => [key, values[key] === 'on'])),
  };
}

export function valuesOf(settings: RoomSettings): Values {
  const { game, mode, level, variant, closesAt = '' } = settings;
  const switches = SWITCH_KEYS.map((key) => [key, settings[key] ? 'on' : 'off']);
  return { game, mode, level, variant, closesAt: `${closesAt}`, ...Object.fromEntries(switches) };
}
