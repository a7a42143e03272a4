import { splitLevel } from '../../core/variants.ts';
import { definitionOf, GAME_IDS, isGameId } from '../../games/registry.ts';
import { variantOrUsual } from '../../games/variants.ts';
import type { Player } from '../../session/player.ts';
import type { MenuEntry } from './menus.ts';
import { describeCategory } from './words.ts';

/** The player's level is looked for among so many of their latest games. */
const GAMES_SEARCHED = 20;

/** The named level that the player last chose, or else the one that the first game suggests. */
export async function newGameEntry(player: Player): Promise<MenuEntry> {
  // Saved games already says so when the history is out of reach.
  const latest = await player.history.summaries({ limit: GAMES_SEARCHED }).catch(() => []);
  const chosen = latest.flatMap(({ game, level, origin }) => {
    if (origin !== 'fresh' || !isGameId(game)) return [];
    const { levels } = variantOrUsual(game, splitLevel(level).variant);
    return levels.includes(level) ? { game, level } : [];
  });
  const [game] = GAME_IDS;
  const request = chosen.at(0) ?? { game, level: definitionOf(game).suggestedLevel };
  const detail = describeCategory({ ...request, variant: '' });
  return { kind: 'level', label: 'New game', detail, request };
}
