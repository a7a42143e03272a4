import type { CustomLevel } from '../../core/game-definition.ts';
import { splitLevel } from '../../core/variants.ts';
import { dateAndTime } from '../../core/words.ts';
import type { AnyRequest, GameId } from '../../games/registry.ts';
import { dailyRequest, definitionOf, GAME_IDS } from '../../games/registry.ts';
import { otherVariants, variantOrUsual } from '../../games/variants.ts';
import type { SavedGame } from '../../history/history.ts';
import type { Player } from '../../session/player.ts';
import type { Settings } from '../../session/settings.ts';
import { DAILY, describeSave, levelName, variantName } from './words.ts';

/** One line of a menu. What it offers is decided here, and how it looks is up to each face. */
export type MenuEntry = {
  label: string;
  detail?: string;
  /** The heading that it stands under. */
  group?: string;
  /** A few words that draw the eye to it. */
  badge?: string;
} & (
  | { kind: 'level' | 'daily'; request: AnyRequest }
  | { kind: 'custom'; game: GameId; custom: CustomLevel }
  | { kind: 'continue'; save: SavedGame }
  | { kind: 'game' | 'help'; game: GameId; variant?: string }
  | { kind: 'variants'; game: GameId }
  | {
      kind:
        | 'saves'
        | 'refereed'
        | 'learn'
        | 'together'
        | 'leaderboard'
        | 'progress'
        | 'stats'
        | 'settings';
    }
);

export const LEARN = 'Learn';
export const TOGETHER = 'Together';
export const PROGRESS = 'Progress';

/** A game's own menu leads straight to this part of Progress. */
export const STATISTICS = { kind: 'stats', label: 'Statistics' } as const;
const SETTINGS = { kind: 'settings', label: 'Settings' } as const;

export const SECTIONS = [
  { kind: 'learn', label: LEARN },
  { kind: 'together', label: TOGETHER },
  { kind: 'progress', label: PROGRESS },
  SETTINGS,
] as const satisfies MenuEntry[];

const SECTION_DETAILS = {
  learn: 'Lessons, drills and sprints',
  together: 'Rooms, the computer and rankings',
  progress: 'Statistics, past games, analysis',
  settings: 'Rules, keys and colours',
};

const PLAY = 'Play';
const MORE = 'More';

export const VARIANTS = 'Variants';
export const ALL_SAVES = 'Saved games';
export const REFEREED = { label: 'Refereed', detail: 'the server deals, and times you' };

/** The map of the product. A face may put a game of its own choice ahead of the games' menus. */
export async function homeMenu(player: Player, newGame?: MenuEntry): Promise<MenuEntry[]> {
  const games = GAME_IDS.map((game): MenuEntry => {
    const { title, tagline } = definitionOf(game);
    return { kind: 'game', label: title, detail: tagline, game };
  });
  const play = [...(await continueEntries(player)), ...(newGame ? [newGame] : []), ...games];
  return [
    ...play.map((entry) => ({ ...entry, group: PLAY })),
    ...SECTIONS.map((section) => ({ ...section, detail: SECTION_DETAILS[section.kind] })),
  ];
}

export async function gameMenu(
  player: Player,
  game: GameId,
  refereed = false,
  variant?: string,
): Promise<MenuEntry[]> {
  return [
    ...(await continueEntries(player, game, variant)),
    ...levelEntries(game, player.settings, refereed, variant),
    { kind: 'refereed', ...REFEREED, detail: `${refereed ? 'on' : 'off'}: ${REFEREED.detail}` },
    { kind: 'help', label: 'How to play', game, variant },
    STATISTICS,
    SETTINGS,
  ];
}

/** The games that can be started, described as the settings make them. A referee has fewer. */
export function levelEntries(
  game: GameId,
  settings: Settings,
  refereed = false,
  variant?: string,
): MenuEntry[] {
  const { ranked, customLevel: custom } = definitionOf(game);
  const entries = variantOrUsual(game, variant)
    .levels.filter((level) => !refereed || ranked.levels.includes(level))
    .map((level) => levelEntry(game, level, settings));
  if (variant) return entries;
  if (custom && !refereed) {
    entries.push({
      kind: 'custom',
      label: 'Custom',
      detail: custom.detail,
      group: MORE,
      game,
      custom,
    });
  }
  const request = dailyRequest(game);
  entries.push({
    kind: 'daily',
    label: DAILY,
    detail: 'the same deal for all',
    group: MORE,
    request,
  });
  const { length } = otherVariants(game);
  if (length > 0) {
    entries.push({
      kind: 'variants',
      label: VARIANTS,
      detail: `${length} more ways to play`,
      group: MORE,
      game,
    });
  }
  return entries;
}

/** A game's other variants, from gentle to fierce. Each leads to its own levels. */
export function variantsMenu(game: GameId) {
  return otherVariants(game).map(({ id, tagline, difficulty }) => {
    const words = { label: variantName(id), detail: tagline, group: difficulty };
    return { kind: 'game', game, variant: id, ...words } as const satisfies MenuEntry;
  });
}

function levelEntry(game: GameId, id: string, settings: Settings): MenuEntry {
  const { levelGroups, suggestedLevel, optionsFor, describeOptions } = definitionOf(game);
  const { level } = splitLevel(id);
  const request = { game, level: id };
  return {
    kind: 'level',
    label: levelName(level),
    detail: describeOptions(optionsFor(request, settings)),
    group: Object.keys(levelGroups).find((title) => levelGroups[title].includes(level)) ?? MORE,
    badge: level === suggestedLevel ? 'Start here' : undefined,
    request,
  };
}

/** Throws an OutOfReachError. */
export async function savesMenu(player: Player, game?: GameId) {
  const saves = (await player.needSavedGames()).filter((save) => save.game === (game ?? save.game));
  return saves.map((save) => saveEntry(dateAndTime(save.savedAt), save));
}

/** The latest saved game, of a variant if one is given, and the way to the others. */
async function continueEntries(
  player: Player,
  game?: GameId,
  variant?: string,
): Promise<MenuEntry[]> {
  const saves = await savesMenu(player, game).catch(() => undefined);
  if (!saves) return [{ kind: 'saves', label: ALL_SAVES, detail: 'out of reach: try again' }];
  const own = saves.filter(({ save }) => !variant || splitLevel(save.level).variant === variant);
  const latest = own.slice(0, 1).map(({ save }) => saveEntry('Continue', save));
  const all: MenuEntry = { kind: 'saves', label: ALL_SAVES, detail: 'continue or discard one' };
  return own.length > 0 ? [...latest, all] : [];
}

function saveEntry(label: string, save: SavedGame) {
  return { kind: 'continue', label, detail: describeSave(save), save } as const;
}
