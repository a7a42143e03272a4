import type { GameId } from '../../../games/registry.ts';
import type { MenuEntry } from '../../shared/menus.ts';
import type { Ui } from '../ui.ts';
import { SavesScreen } from './saves.ts';
import { SettingsScreen } from './settings.ts';
import { startGame } from './start.ts';

/** Follows the entries that the home screen and a game's menu have in common. */
export async function openEntry(
  ui: Ui,
  entry: MenuEntry,
  game?: GameId,
  variant?: string,
): Promise<void> {
  switch (entry.kind) {
    case 'level':
    case 'daily':
      return startGame(ui, entry.request);
    case 'continue':
      return ui.play(await ui.player.resume(entry.save));
    case 'saves':
      return ui.open(new SavesScreen(ui));
    case 'progress':
    case 'stats': {
      const { ProgressScreen } = await import('../progress/progress-screen.ts');
      return ui.open(new ProgressScreen(ui, game, variant));
    }
    case 'settings':
      return ui.open(new SettingsScreen(ui));
  }
}
