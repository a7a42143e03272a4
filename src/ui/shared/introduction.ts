import type { AnyRequest } from '../../games/registry.ts';
import { otherVariants } from '../../games/variants.ts';
import type { Player } from '../../session/player.ts';

const keyOf = (game: string, variant: string) => `introduced.${game}.${variant}`;

/** The variant that a game is of, if it is the player's first. Its rules then show before the deal. */
export async function variantToIntroduce(
  player: Player,
  { game, level }: AnyRequest,
): Promise<string | undefined> {
  const variant = otherVariants(game).find(({ levels }) => levels.includes(level))?.id;
  if (!variant) return undefined;
  return (await player.preferences())?.[keyOf(game, variant)] ? undefined : variant;
}

export async function noteIntroduced(player: Player, game: string, variant: string): Promise<void> {
  await player.guard.write((history) => history.setPreferences({ [keyOf(game, variant)]: true }));
}
