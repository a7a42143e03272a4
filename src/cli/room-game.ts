import { InputError } from '../core/result.ts';
import { checkSettings } from '../core/room/settings.ts';
import type { Mode } from '../core/room/types.ts';
import { listed } from '../core/words.ts';
import { definitionOf } from '../games/registry.ts';
import { loadRoomGames } from '../games/room-games.ts';
import { bareLevels, levelIn, usualLevel } from '../games/variants.ts';
import type { RoomGame } from '../session/rooms/local-visits.ts';

interface GameFlags {
  game: string;
  mode?: Mode;
  level?: string;
  variant?: string;
}

/**
 * What the flags ask a room to play. With no mode, it is the one in which players are rivals at one
 * table, or else a race. Throws an InputError before any server is started or asked.
 */
export async function roomGameFrom(flags: GameFlags): Promise<RoomGame> {
  const { game, variant } = flags;
  const { title } = definitionOf(game);
  const levels = bareLevels(game, variant);
  const level = flags.level ?? usualLevel(game, variant);
  levelIn(game, level, variant);
  if (!levels.includes(level))
    throw new InputError(`The level of ${title} is ${listed(levels, 'or')}.`);

  const games = await loadRoomGames();
  const checked = (mode: Mode): RoomGame => {
    const settings = checkSettings(games, { game, mode, level, variant }, Date.now());
    return { game, mode, level, variant: settings.variant };
  };
  if (flags.mode || games[game].isCooperative) return checked(flags.mode ?? 'race');
  try {
    return checked('shared');
  } catch {
    return checked('race');
  }
}
