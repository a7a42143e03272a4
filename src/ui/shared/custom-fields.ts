import type { CustomLevel } from '../../core/game-definition.ts';
import type { Player } from '../../session/player.ts';

const keyOf = (game: string) => `custom.${game}`;

/** A custom level's fields, with what the player last put in them. */
export async function customFields(player: Player, game: string, { fields }: CustomLevel) {
  const kept = (await player.preferences())?.[keyOf(game)];
  return fields.map((field, index) => {
    const value: unknown = Array.isArray(kept) && kept[index];
    return typeof value === 'string' && /^\d+$/.test(value) ? { ...field, value } : field;
  });
}

export async function keepCustomValues(
  player: Player,
  game: string,
  values: string[],
): Promise<void> {
  await player.guard.write((history) => history.setPreferences({ [keyOf(game)]: values }));
}
