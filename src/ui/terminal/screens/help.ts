import { clamp, range } from '../../../core/numbers.ts';
import type { GameId } from '../../../games/registry.ts';
import { variantOrUsual } from '../../../games/variants.ts';
import { type Binding, bindingsWith, keyHelp } from '../../shared/keys.ts';
import { gameTitle } from '../../shared/words.ts';
import { whyNoMouse } from '../device/capabilities.ts';
import type { Canvas, Style } from '../draw/canvas.ts';
import { SCROLL_STEPS } from '../draw/scroll.ts';
import { below, wrap } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { VIEWS } from '../views.ts';
import { PAGE, startPage } from './page.ts';

const KEY_WIDTH = 19;

/** Draws one row of the page, which scrolls a row at a time. */
type Row = (canvas: Canvas, x: number, y: number) => void;

interface HelpOptions {
  start?: () => unknown;
  /** In place of the game's own. A room has other keys too, which its own screens show. */
  roomRules?: string[];
}

/** How to play. Given a way to start, it shows only the rule and its example, before a first game. */
export class HelpScreen implements Screen {
  readonly #ui: Ui;
  readonly #game: GameId;
  readonly #variant: string | undefined;
  readonly #start: (() => unknown) | undefined;
  readonly #roomRules: string[] | undefined;
  #scrolled = 0;

  constructor(ui: Ui, game: GameId, variant?: string, { start, roomRules }: HelpOptions = {}) {
    this.#ui = ui;
    this.#game = game;
    this.#variant = variant;
    this.#start = start;
    this.#roomRules = roomRules;
  }

  draw(canvas: Canvas): void {
    const width = Math.min(PAGE.width, canvas.width - 4);
    const rows = this.#rows(width);
    const keys = [
      ...(rows.length + 1 > canvas.height - 2 ? [{ keys: '↑↓', does: 'scroll' }] : []),
      ...(this.#start ? [{ keys: 'Enter', does: 'start', press: this.#start }] : []),
    ];
    const title = `How to play ${gameTitle(this.#game, this.#variant)}`;
    const space = below(startPage(canvas, this.#ui, { title, height: rows.length + 1, keys }), 1);
    this.#scrolled = clamp(this.#scrolled, 0, rows.length - space.height);
    rows.slice(this.#scrolled, this.#scrolled + space.height).forEach((draw, row) => {
      draw(canvas, space.x, space.y + row);
    });
  }

  #rows(width: number): Row[] {
    const { muted } = this.#ui.look.colours;
    const variant = this.#variant;
    const isBrief = this.#start !== undefined;
    const howToPlay = this.#roomRules ?? variantOrUsual(this.#game, variant).howToPlay;
    const { bindings, controlsHelp, illustration } = VIEWS[this.#game];
    const noMouse = whyNoMouse(process.platform, process.versions.node);
    const [first, ...others] = howToPlay.map((text) => textRows(['', ...wrap(text, width)]));
    const rule = [
      ...first,
      ...(illustration ? pictureRows(illustration(this.#ui, width, { variant, isBrief })) : []),
    ];
    if (isBrief) return rule;
    if (this.#roomRules) return [...rule, ...others.flat()];
    return [
      ...rule,
      ...others.flat(),
      ...textRows(['', ...keyLines(bindingsWith(bindings, this.#ui.player.settings), width)], {
        bold: true,
      }),
      ...textRows(wrap(noMouse ? `${controlsHelp} ${noMouse}` : controlsHelp, width), {
        fg: muted,
      }),
    ];
  }

  key(key: string): unknown {
    if (key in SCROLL_STEPS) this.#scrolled += SCROLL_STEPS[key];
    else if (!this.#start) return this.#ui.back();
    else if (key === 'enter' || key === 'space') return this.#start();
    return undefined;
  }
}

function textRows(lines: string[], style?: Style): Row[] {
  return lines.map((line) => (canvas, x, y) => canvas.text(x, y, line, style));
}

function pictureRows({ glyphs, width, height }: Canvas): Row[] {
  return range(height).map((row) => (canvas, x, y) => {
    glyphs.slice(row * width, (row + 1) * width).forEach((glyph, column) => {
      canvas.put(x + column, y, glyph.char, glyph);
    });
  });
}

function keyLines(bindings: readonly Binding<string>[], width: number): string[] {
  const cells = keyHelp(bindings).map(({ keys, does }) =>
    `${keys.padEnd(7)}${does}`.padEnd(KEY_WIDTH),
  );
  const perLine = Math.floor(width / KEY_WIDTH);
  return range(Math.ceil(cells.length / perLine)).map((line) =>
    cells.slice(line * perLine, (line + 1) * perLine).join(''),
  );
}
