import { messageOf } from '../../../core/result.ts';
import { markNames, type PlayerName, playerNames } from '../../../history/own-games.ts';
import {
  describeName,
  NAMES_HELP,
  NO_NAMES,
  shownName,
  WHOSE_GAMES,
} from '../../shared/progress/names.ts';
import type { Canvas } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { fitted, widthOf } from '../draw/text-width.ts';
import { below, drawParagraph } from '../draw/widgets.ts';
import { drawOutOfReach } from '../screens/out-of-reach.ts';
import { startPage } from '../screens/page.ts';
import type { Screen, Ui } from '../ui.ts';

const NAME_COLUMNS = 34;

/** The names in imported games. Each can be the player's own, or not. */
export class NamesScreen implements Screen {
  readonly #ui: Ui;
  readonly #menu = new Menu([], { compact: true });
  #names: PlayerName[] = [];
  #problem = '';

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  async shown(): Promise<void> {
    const names = await this.#ui.player.guard.need(playerNames).catch(messageOf);
    this.#problem = typeof names === 'string' ? names : '';
    if (typeof names === 'string') return;
    this.#names = names;
    this.#menu.items = names.map((each) => {
      const name = fitted(shownName(each.name), NAME_COLUMNS);
      return {
        label: each.isOwn ? '[x]' : '[ ]',
        detail: `${name}${' '.repeat(NAME_COLUMNS - widthOf(name))} ${describeName(each)}`,
        choose: () => this.#mark([each], !each.isOwn),
      };
    });
  }

  draw(canvas: Canvas): void {
    const ui = this.#ui;
    if (this.#problem) {
      drawOutOfReach(canvas, ui, {
        title: WHOSE_GAMES,
        problem: this.#problem,
        retry: () => this.shown(),
      });
      return;
    }
    const isEmpty = this.#names.length === 0;
    const keys = [
      { keys: 'Enter', does: 'yours or not' },
      { keys: 'A', does: 'all are yours', press: () => this.key('a') },
    ];
    const page = { title: WHOSE_GAMES, keys: isEmpty ? [] : keys };
    const space = below(startPage(canvas, ui, page), 2);
    const rows = drawParagraph(canvas, space, isEmpty ? NO_NAMES : NAMES_HELP);
    this.#menu.draw(canvas, ui.look, below(space, rows + 1));
  }

  key(key: string): unknown {
    if (this.#problem) return key === 'enter' && this.shown();
    return key === 'a' ? this.#mark(this.#names, true) : this.#menu.key(key);
  }

  async #mark(marked: PlayerName[], isOwn: boolean): Promise<void> {
    const names = marked.map(({ name }) => name);
    await this.#ui.player.guard.need((history) => markNames(history, names, isOwn));
    await this.shown();
  }
}
