import { clamp, range } from '../../../core/numbers.ts';
import { definitionOf, type GameId } from '../../../games/registry.ts';
import { keyHelp, MINES_KEYS, SET_KEYS } from '../../shared/keys.ts';
import { type Canvas, centredIn } from '../draw/canvas.ts';
import { drawKeyBar, wrap } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';

const KEY_WIDTH = 19;

const CONTROLS = {
  mines: {
    keys: MINES_KEYS,
    more: 'WASD move too, Space on a number chords it, and Q quits. With the mouse, left opens, right flags, and the middle button or both together chord.',
  },
  set: {
    keys: SET_KEYS,
    more: 'Click a card, or press the key that is shown on it. Ctrl+C saves and quits.',
  },
};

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
    const { keys, more } = CONTROLS[this.#game];
    const width = Math.min(76, canvas.width - 4);
    const keyCells = keyHelp(keys).map((key) =>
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
      ...wrap(more, width).map((text) => ({ text, style: { fg: look.colours.muted } })),
    ];

    const space = centredIn({ ...canvas, height: canvas.height - 2 }, width, lines.length);
    this.#scrolled = clamp(this.#scrolled, 0, lines.length - space.height);
    lines.slice(this.#scrolled, this.#scrolled + space.height).forEach(({ text, style }, row) => {
      canvas.text(space.x, space.y + row, text, style);
    });
    const scroll = lines.length > space.height ? [{ keys: '↑↓', does: 'scroll' }] : [];
    drawKeyBar(canvas, look, [
      ...scroll,
      { keys: 'Esc', does: 'back', press: () => this.#ui.back() },
    ]);
  }

  key(key: string): unknown {
    if (key !== 'up' && key !== 'down') return this.#ui.back();
    this.#scrolled += key === 'up' ? -1 : 1;
    return undefined;
  }
}
