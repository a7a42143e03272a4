import type { CustomLevel } from '../../../core/game-definition.ts';
import type { AnyRequest, GameId } from '../../../games/registry.ts';
import { definitionOf } from '../../../games/registry.ts';
import { launched, switchRefereeing } from '../../shared/launch.ts';
import type { MenuEntry } from '../../shared/menus.ts';
import { gameMenu, homeMenu } from '../../shared/menus.ts';
import { TAGLINE } from '../../shared/words.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawLettering } from '../draw/lettering.ts';
import { Menu } from '../draw/menu.ts';
import type { Screen, Ui } from '../ui.ts';
import { VIEWS } from '../views.ts';
import { FormScreen } from './form.ts';
import { HelpScreen } from './help.ts';
import { openLeaderboard } from './leaderboard.ts';
import { SavesScreen } from './saves.ts';
import { SettingsScreen } from './settings.ts';
import { StatisticsScreen } from './statistics.ts';
import { drawTitlePage } from './title-page.ts';

/** The home screen, or one game's own. */
export class MenuScreen implements Screen {
  readonly #ui: Ui;
  readonly #game: GameId | undefined;
  readonly #menu = new Menu();

  constructor(ui: Ui, game?: GameId) {
    this.#ui = ui;
    this.#game = game;
  }

  async shown(): Promise<void> {
    const ui = this.#ui;
    const game = this.#game;
    const entries = await (game
      ? gameMenu(ui.player, game, ui.launch.refereed)
      : homeMenu(ui.player));
    const items = entries.map((entry) => ({ ...entry, choose: () => this.#choose(entry) }));
    this.#menu.offer(game ? items : [...items, { label: 'Quit', choose: () => ui.back() }]);
  }

  draw(canvas: Canvas): void {
    const ui = this.#ui;
    const game = this.#game;
    const { accentText, bad } = ui.look.colours;
    drawTitlePage(canvas, ui, {
      drawTitle: (space) =>
        game
          ? VIEWS[game].drawTitle(canvas, ui, space)
          : drawLettering(canvas, ui.look, space, 'DEDUCE', [accentText, bad]),
      tagline: game ? `${definitionOf(game).title} · ${definitionOf(game).tagline}` : TAGLINE,
      menu: this.#menu,
      escape: game ? 'back' : 'quit',
    });
  }

  key(key: string): unknown {
    if (key === '?' && this.#game) return this.#ui.open(new HelpScreen(this.#ui, this.#game));
    return this.#menu.key(key);
  }

  async #choose(entry: MenuEntry): Promise<void> {
    const ui = this.#ui;
    switch (entry.kind) {
      case 'game':
        return ui.open(new MenuScreen(ui, entry.game));
      case 'level':
      case 'daily':
        return this.#start(entry.request);
      case 'custom':
        return ui.open(this.#customForm(entry.game, entry.custom));
      case 'continue':
        return ui.play(await ui.player.resume(entry.save));
      case 'saves':
        return ui.open(new SavesScreen(ui));
      case 'refereed':
        await switchRefereeing(ui.launch, ui.leaderboard);
        await this.shown();
        this.#menu.index = this.#menu.items.findIndex(({ label }) => label === entry.label);
        return;
      case 'help':
        return ui.open(new HelpScreen(ui, entry.game));
      case 'leaderboard':
        return openLeaderboard(ui);
      case 'stats':
        return ui.open(new StatisticsScreen(ui, this.#game));
      case 'settings':
        return ui.open(new SettingsScreen(ui));
    }
  }

  #customForm(game: GameId, custom: CustomLevel): Screen {
    const submit = async (values: string[]) => {
      const level = custom.parse(values);
      await this.#ui.back();
      await this.#start({ game, level });
    };
    return new FormScreen(this.#ui, { ...custom, submit });
  }

  async #start(request: AnyRequest): Promise<void> {
    const { player, launch } = this.#ui;
    await this.#ui.play(await player.start(launched(request, launch)));
  }
}
