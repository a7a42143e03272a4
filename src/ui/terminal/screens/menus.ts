import type { CustomLevel } from '../../../core/game-definition.ts';
import type { GameId } from '../../../games/registry.ts';
import { variantOrUsual } from '../../../games/variants.ts';
import { describeDue, watchDue } from '../../../learn/due.ts';
import { FIRST_LESSON, offersFirstLesson } from '../../shared/first-lesson.ts';
import { switchRefereeing } from '../../shared/launch.ts';
import type { MenuEntry } from '../../shared/menus.ts';
import {
  gameMenu,
  homeMenu,
  LEARN,
  LEARN_DETAIL,
  PROGRESS_DETAIL,
  TOGETHER_DETAIL,
  VARIANTS,
  variantsMenu,
} from '../../shared/menus.ts';
import { gameTitle, TAGLINE } from '../../shared/words.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawLettering } from '../draw/lettering.ts';
import { Menu } from '../draw/menu.ts';
import type { Screen, Ui } from '../ui.ts';
import { VIEWS } from '../views.ts';
import { FormScreen } from './form.ts';
import { HelpScreen } from './help.ts';
import { SavesScreen } from './saves.ts';
import { SettingsScreen } from './settings.ts';
import { startGame } from './start.ts';
import { drawTitlePage } from './title-page.ts';

const DETAILS: Partial<Record<MenuEntry['kind'], string>> = {
  together: TOGETHER_DETAIL,
  progress: PROGRESS_DETAIL,
};

/** The home screen, or the levels of one game or variant. */
export class MenuScreen implements Screen {
  readonly #ui: Ui;
  readonly #game: GameId | undefined;
  readonly #variant: string | undefined;
  readonly #menu = new Menu();
  #isFirstVisit: boolean | undefined;
  #stopCounting: (() => void) | undefined;

  constructor(ui: Ui, game?: GameId, variant?: string) {
    this.#ui = ui;
    this.#game = game;
    this.#variant = variant;
  }

  async shown(): Promise<void> {
    const ui = this.#ui;
    const game = this.#game;
    const entries = await (game
      ? gameMenu(ui.player, game, ui.launch.refereed, this.#variant)
      : homeMenu(ui.player));
    const items = entries.map((entry) => ({
      ...entry,
      detail: DETAILS[entry.kind] ?? entry.detail,
      choose: () => this.#choose(entry),
    }));
    this.#menu.offer(game ? items : [...items, { label: 'Quit', choose: () => ui.back() }]);
    if (!game) await this.#describeLearning();
  }

  hidden(): void {
    this.#stopCounting?.();
    this.#isFirstVisit &&= false;
  }

  /** The count of drills comes after the first frame, which never waits for it. */
  async #describeLearning(): Promise<void> {
    const { player } = this.#ui;
    const item = this.#menu.items.find(({ label }) => label === LEARN);
    if (!item) return;
    this.#isFirstVisit ??= await offersFirstLesson(player);
    item.detail = this.#isFirstVisit ? FIRST_LESSON : LEARN_DETAIL;
    this.#stopCounting?.();
    this.#stopCounting = watchDue(player, (count) => {
      if (count === 0) return;
      item.detail = describeDue(count);
      this.#ui.redraw();
    });
  }

  draw(canvas: Canvas): void {
    const ui = this.#ui;
    const game = this.#game;
    const variant = this.#variant;
    const { accentText, bad } = ui.look.colours;
    drawTitlePage(canvas, ui, {
      drawTitle: (space) =>
        game
          ? VIEWS[game].drawTitle(canvas, ui, space, variant)
          : drawLettering(canvas, ui.look, space, 'DEDUCE', [accentText, bad]),
      tagline: game
        ? `${gameTitle(game, variant)} · ${variantOrUsual(game, variant).tagline}`
        : TAGLINE,
      menu: this.#menu,
      escape: game ? 'back' : 'quit',
    });
  }

  key(key: string): unknown {
    if (key === '?' && this.#game)
      return this.#ui.open(new HelpScreen(this.#ui, this.#game, this.#variant));
    return this.#menu.key(key);
  }

  async #choose(entry: MenuEntry): Promise<void> {
    const ui = this.#ui;
    switch (entry.kind) {
      case 'game':
        return ui.open(new MenuScreen(ui, entry.game));
      case 'variants':
        return ui.open(new VariantsScreen(ui, entry.game));
      case 'level':
      case 'daily':
        return startGame(ui, entry.request);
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
        return ui.open(new HelpScreen(ui, entry.game, entry.variant));
      case 'learn':
        return ui.open(new (await import('./learn.ts')).LearnScreen(ui));
      case 'together':
        return (await import('../rooms/together.ts')).openTogether(ui);
      case 'progress':
      case 'stats': {
        const { ProgressScreen } = await import('../progress/progress-screen.ts');
        return ui.open(new ProgressScreen(ui, this.#game, this.#variant));
      }
      case 'settings':
        return ui.open(new SettingsScreen(ui));
    }
  }

  #customForm(game: GameId, custom: CustomLevel): Screen {
    const submit = async (values: string[]) => {
      const level = custom.parse(values);
      await this.#ui.back();
      await startGame(this.#ui, { game, level });
    };
    return new FormScreen(this.#ui, { ...custom, submit });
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
        choose: () => ui.open(new MenuScreen(ui, game, entry.variant)),
      })),
    );
    if (chosen) this.#menu.index = this.#variants.indexOf(chosen);
  }

  get #focused(): string {
    return this.#variants[this.#menu.index];
  }

  draw(canvas: Canvas): void {
    drawTitlePage(canvas, this.#ui, {
      drawTitle: (space) => VIEWS[this.#game].drawTitle(canvas, this.#ui, space, this.#focused),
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
