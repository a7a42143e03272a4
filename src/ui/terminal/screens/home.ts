import { definitionOf, GAME_IDS } from '../../../games/registry.ts';
import { TAGLINE } from '../../shared/words.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawLettering } from '../draw/lettering.ts';
import { Menu } from '../draw/menu.ts';
import type { Screen, Ui } from '../ui.ts';
import { openLeaderboard } from './leaderboard.ts';
import { LevelsScreen } from './levels.ts';
import { continueItems } from './saves.ts';
import { SettingsScreen } from './settings.ts';
import { StatisticsScreen } from './statistics.ts';
import { drawTitlePage } from './title-page.ts';

export class HomeScreen implements Screen {
  readonly #ui: Ui;
  readonly #menu = new Menu();

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  async shown(): Promise<void> {
    const ui = this.#ui;
    const saves = await ui.player.savedGames();
    this.#menu.offer([
      ...continueItems(ui, saves),
      ...GAME_IDS.map((game) => ({
        label: definitionOf(game).title,
        detail: definitionOf(game).tagline,
        choose: () => ui.open(new LevelsScreen(ui, game)),
      })),
      { label: 'Leaderboard', choose: () => openLeaderboard(ui) },
      { label: 'Statistics', choose: () => ui.open(new StatisticsScreen(ui)) },
      { label: 'Settings', choose: () => ui.open(new SettingsScreen(ui)) },
      { label: 'Quit', choose: () => ui.back() },
    ]);
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    drawTitlePage(canvas, this.#ui, {
      drawTitle: (space) =>
        drawLettering(canvas, look, space, 'DEDUCE', [look.colours.accentText, look.colours.bad]),
      tagline: TAGLINE,
      menu: this.#menu,
      escape: 'quit',
    });
  }

  key(key: string): unknown {
    return key === 'escape' ? this.#ui.back() : this.#menu.key(key);
  }
}
