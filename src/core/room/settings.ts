import { quoted } from '../plain-text.ts';
import { hashOf, type Random } from '../random.ts';
import { InputError } from '../result.ts';
import { splitLevel } from '../variants.ts';
import { listed } from '../words.ts';
import type { RoundDeal } from './events.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { RoomGames } from './rules.ts';
import { type Instant, MODES, type RoomSettings, type SettingChanges } from './types.ts';

export type AskedSettings = Pick<RoomSettings, 'game' | 'mode' | 'level'> & Partial<RoomSettings>;

/** Fills in what was left out. Throws an InputError that says why, if a room cannot play this. */
export function checkSettings(games: RoomGames, asked: AskedSettings, now: Instant): RoomSettings {
  const { game, mode, closesAt } = asked;
  if (!Object.hasOwn(games, game)) {
    throw new InputError(`The game is ${listed(Object.keys(games), 'or')}, not ${quoted(game)}.`);
  }
  if (!MODES.includes(mode)) throw new InputError(`The mode is ${listed(MODES, 'or')}.`);
  if (closesAt !== undefined) checkClosingTime(asked, closesAt - now);

  const { level, variant = asked.variant } = splitLevel(asked.level);
  const isUsual = variant === undefined || variant === games[game].usualVariant;
  const settings: RoomSettings = {
    game,
    mode,
    level,
    ...(!isUsual && { variant }),
    ...(closesAt !== undefined && { closesAt }),
    isListed: asked.isListed ?? false,
    isLocked: asked.isLocked ?? false,
    allowsLateJoining: asked.allowsLateJoining ?? false,
    hidesScores: asked.hidesScores ?? false,
  };
  games[game].options(settings);
  return settings;
}

function checkClosingTime({ mode }: AskedSettings, leftMs: number): void {
  if (mode !== 'race') throw new InputError('Only a race can be left open.');
  if (!(leftMs > 0)) throw new InputError('The closing time has passed.');
  if (leftMs > ROOM_LIMITS.longestOpenMs) {
    const days = ROOM_LIMITS.longestOpenMs / 86_400_000;
    throw new InputError(`A race can stay open for ${days} days at most.`);
  }
}

/** Settings with a host's changes, and without what only made sense before them. */
export function withChanges(
  settings: RoomSettings,
  changes: SettingChanges,
  now: Instant,
): AskedSettings {
  const { game, mode, closesAt = now } = settings;
  const changed: Record<string, unknown> = { ...settings };
  if ((changes.game ?? game) !== game) changed.variant = undefined;
  if ((changes.mode ?? mode) !== mode || closesAt <= now) changed.closesAt = undefined;
  for (const [key, value] of Object.entries(changes)) {
    if (value !== undefined) changed[key] = value ?? undefined;
  }
  return {
    ...changed,
    game: changes.game ?? game,
    mode: changes.mode ?? mode,
    level: changes.level ?? settings.level,
  };
}

/** Makes a round's deal. Throws an InputError if no fair one can be made. */
export function dealRound(games: RoomGames, settings: RoomSettings, random: Random): RoundDeal {
  const rules = games[settings.game];
  const options = rules.options(settings);
  const deal = rules.deal(options, random);
  // Half a hash of the draws, so that the id, which players see, does not give them away.
  const token = () => hashOf([1, 2, 3, 4].map(() => random.below(2 ** 31)).join()).slice(0, 16);
  return { id: token(), options, deal, seed: token() };
}
