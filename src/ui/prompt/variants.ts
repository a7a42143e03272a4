import type { GameId } from '../../games/registry.ts';
import { variantsMenu } from '../shared/menus.ts';
import type { Dialogue } from './dialogue.ts';
import { choose } from './menu.ts';

/** Undefined if the player goes back. */
export function askForVariant(dialogue: Dialogue, game: GameId): Promise<string | undefined> {
  const choices = variantsMenu(game).map(({ label, detail, group, variant }) => ({
    label,
    detail: `${group.toLowerCase()}: ${detail}`,
    value: variant,
    aliases: [variant],
  }));
  return choose<string | undefined>(dialogue, 'Variant', [
    ...choices,
    { key: 'b', label: 'Back', value: undefined },
  ]);
}
