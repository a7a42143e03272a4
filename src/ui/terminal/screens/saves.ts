import { dateAndTime } from '../../../core/words.ts';
import type { SavedGame } from '../../../history/history.ts';
import { ALL_SAVES, describeSave } from '../../shared/words.ts';
import { type Canvas, centredIn } from '../draw/canvas.ts';
import { Menu, type MenuItem } from '../draw/menu.ts';
import { below, drawKeyBar } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';

function resumeItem(ui: Ui, label: string, save: SavedGame): MenuItem {
  return {
    label,
    detail: describeSave(save),
    choose: async () => ui.play(await ui.player.resume(save.id)),
  };
}

/** The latest saved game, and the way to the others. */
export function continueItems(ui: Ui, saves: SavedGame[]): MenuItem[] {
  const latest = saves.slice(0, 1).map((save) => resumeItem(ui, 'Continue', save));
  if (saves.length < 2) return latest;
  return [...latest, { label: ALL_SAVES, choose: () => ui.open(new SavesScreen(ui)) }];
}

class SavesScreen implements Screen {
  readonly #ui: Ui;
  readonly #menu = new Menu([], { compact: true });

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  async shown(): Promise<void> {
    const saves = await this.#ui.player.savedGames();
    this.#menu.offer(saves.map((save) => resumeItem(this.#ui, dateAndTime(save.savedAt), save)));
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const page = centredIn(
      { ...canvas, height: canvas.height - 2 },
      Math.min(66, canvas.width - 2),
      20,
    );
    canvas.text(page.x, page.y, ALL_SAVES, { fg: look.colours.accentText, bold: true });
    this.#menu.draw(canvas, look, below(page, 2));
    drawKeyBar(canvas, look, [
      { keys: 'Enter', does: 'continue' },
      { keys: 'Esc', does: 'back', press: () => this.#ui.back() },
    ]);
  }

  key(key: string): unknown {
    return key === 'escape' ? this.#ui.back() : this.#menu.key(key);
  }
}
