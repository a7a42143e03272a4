import { clamp, range } from '../../../core/numbers.ts';
import { definitionOf, type GameId } from '../../../games/registry.ts';
import { keyHelp } from '../../shared/keys.ts';
import type { Canvas } from '../draw/canvas.ts';
import { wrap } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { VIEWS } from '../views.ts';
import { startPage } from './page.ts';

const KEY_WIDTH = 19;

export class HelpScreen implements Screen {
  readonly #ui: Ui;
  readonly #game: GameId;
  #scrolled = 0;

  constructor(ui: Ui, game: GameId) {
    this.#ui = ui;
    this.#game = game;
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const { title, howToPlay } = definitionOf(this.#game);
    const { bindings, controlsHelp } = VIEWS[this.#game];
    const width = Math.min(76, canvas.width - 4);
    const keyCells = keyHelp(bindings).map((key) =>
      `${key.keys.padEnd(7)}${key.does}`.padEnd(KEY_WIDTH),
    );
    const perRow = Math.floor(width / KEY_WIDTH);
    const keyRows = range(Math.ceil(keyCells.length / perRow)).map((row) =>
      keyCells.slice(row * perRow, (row + 1) * perRow).join(''),
    );
    const lines = [
      { text: `How to play ${title}`, style: { fg: look.colours.accentText, bold: true } },
      ...howToPlay
        .flatMap((paragraph) => ['', ...wrap(paragraph, width)])
        .map((text) => ({ text, style: {} })),
      ...['', ...keyRows].map((text) => ({ text, style: { bold: true } })),
      ...wrap(controlsHelp, width).map((text) => ({ text, style: { fg: look.colours.muted } })),
    ];

    const keys = lines.length > canvas.height - 2 ? [{ keys: '↑↓', does: 'scroll' }] : [];
    const space = startPage(canvas, this.#ui, { width, height: lines.length, keys });
    this.#scrolled = clamp(this.#scrolled, 0, lines.length - space.height);
    lines.slice(this.#scrolled, this.#scrolled + space.height).forEach(({ text, style }, row) => {
      canvas.text(space.x, space.y + row, text, style);
    });
  }

  key(key: string): unknown {
    if (key !== 'up' && key !== 'down') return this.#ui.back();
    this.#scrolled += key === 'up' ? -1 : 1;
    return undefined;
  }
}
