import { ALL_SAVES, savesMenu } from '../../shared/menus.ts';
import type { Canvas } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { below } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { startPage } from './page.ts';

export class SavesScreen implements Screen {
  readonly #ui: Ui;
  readonly #menu = new Menu([], { compact: true });

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  async shown(): Promise<void> {
    const ui = this.#ui;
    const items = (await savesMenu(ui.player)).map((entry) => ({
      ...entry,
      choose: async () => ui.play(await ui.player.resume(entry.save.id)),
    }));
    this.#menu.offer(items);
  }

  draw(canvas: Canvas): void {
    const page = startPage(canvas, this.#ui, {
      title: ALL_SAVES,
      width: 66,
      height: 20,
      keys: [{ keys: 'Enter', does: 'continue' }],
    });
    this.#menu.draw(canvas, this.#ui.look, below(page, 2));
  }

  key(key: string): unknown {
    return this.#menu.key(key);
  }
}
