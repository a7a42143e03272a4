import { messageOf } from '../../../core/result.ts';
import type { SavedGame } from '../../../history/history.ts';
import { ALL_SAVES, savesMenu } from '../../shared/menus.ts';
import { discardQuestion } from '../../shared/words.ts';
import { Confirmation } from '../confirmation.ts';
import type { Canvas } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { below } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { drawOutOfReach } from './out-of-reach.ts';
import { startPage } from './page.ts';

/** Every saved game, to continue or to discard. */
export class SavesScreen implements Screen {
  readonly #ui: Ui;
  readonly #menu = new Menu([], { compact: true });
  readonly #confirmation: Confirmation;
  #saves: SavedGame[] = [];
  #problem = '';

  constructor(ui: Ui) {
    this.#ui = ui;
    this.#confirmation = new Confirmation(ui);
  }

  async shown(): Promise<void> {
    const ui = this.#ui;
    const entries = await savesMenu(ui.player).catch(messageOf);
    this.#problem = typeof entries === 'string' ? entries : '';
    if (typeof entries === 'string') return;
    this.#saves = entries.map(({ save }) => save);
    this.#menu.items = entries.map((entry) => ({
      ...entry,
      choose: async () => ui.play(await ui.player.resume(entry.save)),
    }));
    if (entries.length === 0) ui.close(this);
  }

  closed(): void {
    this.#confirmation.cancel();
  }

  draw(canvas: Canvas): void {
    if (this.#problem) {
      const retry = () => this.shown();
      drawOutOfReach(canvas, this.#ui, { title: ALL_SAVES, problem: this.#problem, retry });
      return;
    }
    const keys = [
      { keys: 'Enter', does: 'continue' },
      { keys: 'D', does: 'discard', press: () => this.key('d') },
    ];
    const page = startPage(canvas, this.#ui, { title: ALL_SAVES, keys });
    this.#menu.draw(canvas, this.#ui.look, below(page, 2));
  }

  key(key: string): unknown {
    if (this.#problem) return key === 'enter' && this.shown();
    const save = this.#saves.at(this.#menu.index);
    if (!save || (key !== 'd' && key !== 'delete')) {
      this.#confirmation.cancel();
      return this.#menu.key(key);
    }
    const discard = () => this.#ui.player.discard(save).finally(() => this.shown());
    return this.#confirmation.press(save.id, discardQuestion(save), discard);
  }
}
