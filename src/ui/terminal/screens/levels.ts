import type { CustomLevel } from '../../../core/game-definition.ts';
import type { GameId } from '../../../games/registry.ts';
import { variantOrUsual } from '../../../games/variants.ts';
import { customFields, keepCustomValues } from '../../shared/custom-fields.ts';
import { switchRefereeing } from '../../shared/launch.ts';
import type { MenuEntry } from '../../shared/menus.ts';
import { gameMenu, VARIANTS, variantsMenu } from '../../shared/menus.ts';
import { gameTitle } from '../../shared/words.ts';
import type { Canvas } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import type { Screen, Ui } from '../ui.ts';
import { VIEWS } from '../views.ts';
import { FormScreen, textForm } from './form.ts';
import { HelpScreen } from './help.ts';
import { openEntry } from './open-entry.ts';
import { startGame } from './start.ts';
import { drawTitlePage } from './title-page.ts';

/** The levels of one game or variant, and what else belongs to it. */
export class LevelsScreen implements Screen {
  readonly #ui: Ui;
  readonly #game: GameId;
  readonly #variant: string | undefined;
  readonly #menu = new Menu();

  constructor(ui: Ui, game: GameId, variant?: string) {
    this.#ui = ui;
    this.#game = game;
    this.#variant = variant;
  }

  async shown(): Promise<void> {
    const { player, launch } = this.#ui;
    const entries = await gameMenu(player, this.#game, launch.refereed, this.#variant);
    this.#menu.offer(entries.map((entry) => ({ ...entry, choose: () => this.#choose(entry) })));
  }

  draw(canvas: Canvas): void {
    const game = this.#game;
    const variant = this.#variant;
    drawTitlePage(canvas, this.#ui, {
      drawTitle: (target, space) => VIEWS[game].drawTitle(target, this.#ui, space, variant),
      tagline: `${gameTitle(game, variant)} · ${variantOrUsual(game, variant).tagline}`,
      menu: this.#menu,
      escape: 'back',
    });
  }

  key(key: string): unknown {
    return key === '?' ? this.#showHelp() : this.#menu.key(key);
  }

  async #choose(entry: MenuEntry): Promise<void> {
    const ui = this.#ui;
    switch (entry.kind) {
      case 'variants':
        return ui.open(new VariantsScreen(ui, entry.game));
      case 'custom':
        return this.#askCustom(entry.custom);
      case 'refereed':
        await switchRefereeing(ui.launch, ui.leaderboard);
        await this.shown();
        this.#menu.index = this.#menu.items.findIndex(({ label }) => label === entry.label);
        return;
      case 'help':
        return this.#showHelp();
      default:
        return openEntry(ui, entry, this.#game, this.#variant);
    }
  }

  #showHelp(): Promise<void> {
    return this.#ui.open(new HelpScreen(this.#ui, this.#game, this.#variant));
  }

  async #askCustom(custom: CustomLevel): Promise<void> {
    const ui = this.#ui;
    const form = textForm({
      title: custom.title,
      action: 'Play',
      fields: await customFields(ui.player, this.#game, custom),
      submit: async (values) => {
        await keepCustomValues(ui.player, this.#game, values);
        return custom.parse(values);
      },
    });
    const submitted = (level: string) => startGame(ui, { game: this.#game, level });
    return ui.open(new FormScreen(ui, form, { submitted }));
  }
}

/** A game's variants, from gentle to fierce. */
export class VariantsScreen implements Screen {
  readonly #ui: Ui;
  readonly #game: GameId;
  readonly #variants: string[];
  readonly #menu: Menu;

  constructor(ui: Ui, game: GameId, chosen?: string) {
    const entries = variantsMenu(game);
    this.#ui = ui;
    this.#game = game;
    this.#variants = entries.map(({ variant }) => variant);
    this.#menu = new Menu(
      entries.map((entry) => ({
        ...entry,
        choose: () => ui.open(new LevelsScreen(ui, game, entry.variant)),
      })),
    );
    if (chosen) this.#menu.index = this.#variants.indexOf(chosen);
  }

  get #focused(): string {
    return this.#variants[this.#menu.index];
  }

  draw(canvas: Canvas): void {
    drawTitlePage(canvas, this.#ui, {
      drawTitle: (target, space) =>
        VIEWS[this.#game].drawTitle(target, this.#ui, space, this.#focused),
      tagline: `${gameTitle(this.#game)} · ${VARIANTS}`,
      menu: this.#menu,
      escape: 'back',
    });
  }

  key(key: string): unknown {
    if (key === '?') return this.#ui.open(new HelpScreen(this.#ui, this.#game, this.#focused));
    return this.#menu.key(key);
  }
}
