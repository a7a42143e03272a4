import { describeDue, watchDue } from '../../../learn/due.ts';
import { FIRST_LESSON, offersFirstLesson } from '../../shared/first-lesson.ts';
import { homeMenu, LEARN, type MenuEntry } from '../../shared/menus.ts';
import { newGameEntry } from '../../shared/new-game.ts';
import { TAGLINE } from '../../shared/words.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawLettering } from '../draw/lettering.ts';
import { Menu } from '../draw/menu.ts';
import type { Screen, Ui } from '../ui.ts';
import { LevelsScreen } from './levels.ts';
import { openEntry } from './open-entry.ts';
import { drawTitlePage } from './title-page.ts';

/** Its first entry is always a game: the latest that was saved, or else a new one. */
export class HomeScreen implements Screen {
  readonly #ui: Ui;
  readonly #menu = new Menu();
  #isFirstVisit: boolean | undefined;
  #stopCounting: (() => void) | undefined;

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  async shown(): Promise<void> {
    const ui = this.#ui;
    const entries = await homeMenu(ui.player, await newGameEntry(ui.player));
    const items = entries.map((entry) => ({ ...entry, choose: () => this.#choose(entry) }));
    this.#menu.offer([...items, { label: 'Quit', choose: () => ui.back() }]);
    await this.#describeLearning();
  }

  hidden(): void {
    this.#stopCounting?.();
    this.#isFirstVisit &&= false;
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const { accentText, bad } = look.colours;
    drawTitlePage(canvas, this.#ui, {
      drawTitle: (target, space) => drawLettering(target, look, space, 'DEDUCE', [accentText, bad]),
      tagline: TAGLINE,
      menu: this.#menu,
      escape: 'quit',
    });
  }

  key(key: string): unknown {
    return this.#menu.key(key);
  }

  /** The count of drills comes after the first frame, which never waits for it. */
  async #describeLearning(): Promise<void> {
    const { player } = this.#ui;
    const item = this.#menu.items.find(({ label }) => label === LEARN);
    if (!item) return;
    this.#isFirstVisit ??= await offersFirstLesson(player);
    if (this.#isFirstVisit) item.detail = FIRST_LESSON;
    this.#stopCounting?.();
    this.#stopCounting = watchDue(player, (count) => {
      if (count === 0) return;
      item.detail = describeDue(count);
      this.#ui.redraw();
    });
  }

  async #choose(entry: MenuEntry): Promise<void> {
    const ui = this.#ui;
    switch (entry.kind) {
      case 'game':
        return ui.open(new LevelsScreen(ui, entry.game));
      case 'learn':
        return ui.open(new (await import('./learn.ts')).LearnScreen(ui));
      case 'together':
        return (await import('../rooms/together.ts')).openTogether(ui);
      default:
        return openEntry(ui, entry);
    }
  }
}
