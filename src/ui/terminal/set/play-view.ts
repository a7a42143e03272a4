import { clamp, sum } from '../../../core/numbers.ts';
import type { Card } from '../../../games/set/cards.ts';
import { cardKeys } from '../../../games/set/key-layouts.ts';
import type { SetTypes, SetView } from '../../../games/set/types.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { HOME } from '../../shared/play-controls.ts';
import { SetControls } from '../../shared/set/controls.ts';
import { clockFigures, titleOf } from '../../shared/words.ts';
import { type Canvas, centredIn, type Rect } from '../draw/canvas.ts';
import { drawKeyBar, drawParagraph } from '../draw/widgets.ts';
import type { Message, PlayActions, PlayView, ResultSpace } from '../game-view.ts';
import type { Extent, Ui } from '../ui.ts';
import { type CardTrim, drawCard, drawCardBack, drawCardRow } from './card.ts';
import { layOutTable, ROWS, roomFor } from './layout.ts';
import { drawTimeFill } from './time-fill.ts';

/** The counters, and then the message and the buttons. */
const MARGINS = { above: 1, under: 2 };
const RESULT_WIDTH = 28;
const WRONG_FLASH_MS = 500;

export class SetPlayView implements PlayView {
  readonly controls: SetControls;
  readonly usesQ = true;
  readonly lossHeading = 'TIME';
  readonly backLabel = HOME.label;
  readonly #ui: Ui;
  readonly #session: GameSession<SetTypes>;

  #movedAt = -Infinity;
  #firstSetShown = 0;

  constructor(ui: Ui, session: GameSession<SetTypes>) {
    this.#ui = ui;
    this.#session = session;
    this.controls = new SetControls(ui.player, session, () => {
      this.#movedAt = performance.now();
      ui.redraw();
    });
  }

  get needs(): Extent {
    return roomFor(this.controls.view, MARGINS);
  }

  get scene(): string | undefined {
    return this.controls.view?.table.join();
  }

  get #keys(): string[] {
    return cardKeys(this.#ui.player.settings['set.keyLayout']);
  }

  draw(canvas: Canvas, actions: PlayActions, { text, style }: Message): void {
    const { look } = this.#ui;
    const { selected = [], event } = this.controls.view ?? {};
    const flashLeftMs = this.#movedAt + WRONG_FLASH_MS - performance.now();
    const wrong = event?.type === 'wrong' && flashLeftMs > 0 ? event.cards : undefined;
    if (wrong) this.#ui.redrawIn(flashLeftMs);

    const messageRow = this.#drawTable(canvas, (card) => {
      if (selected.includes(card)) return { frame: look.colours.accent };
      return { faded: wrong?.includes(card) };
    });
    let message = text;
    // Where every flaw will not fit, the first few do.
    const cut = message.lastIndexOf(';', canvas.width - 3);
    if (message.length > canvas.width && cut > 0) message = `${message.slice(0, cut)}; …`;
    const tone = { wrong: look.colours.bad, found: look.colours.good }[event?.type as string];
    // A long notice takes the row of the keys as well.
    if (message.length > canvas.width) {
      drawParagraph(
        canvas,
        { x: 0, y: messageRow, width: canvas.width, height: 2 },
        message,
        style,
      );
      if (messageRow + 2 >= canvas.height) return;
    } else canvas.centred(canvas, messageRow, message, style ?? { fg: tone, bold: true });

    const more = { keys: '+3', does: 'Cards', press: () => this.key('', 'more') };
    drawKeyBar(canvas, look, [
      ...(this.#session.options.level === 'puzzle' ? [] : [more]),
      { keys: 'H', does: 'Hint', press: () => this.key('', 'hint') },
      ...(this.#session.refereed ? [] : [{ keys: 'P', does: 'Pause', press: actions.pause }]),
      { keys: 'X', does: 'Give up', press: actions.giveUp },
      { keys: '?', does: 'Help', press: actions.help },
      { keys: 'Esc', does: 'Menu', press: actions.back },
    ]);
  }

  key(key: string, command: string | undefined): void {
    if (!this.controls.run(command)) this.controls.pickPlace(this.#keys.indexOf(key));
  }

  drawFinale(canvas: Canvas): void {
    const missed = this.controls.view?.ending?.missed.at(0);
    this.#drawTable(canvas, (card) =>
      missed?.includes(card) ? { frame: this.#ui.look.colours.good } : { faded: true },
    );
  }

  drawFinished(canvas: Canvas): ResultSpace {
    const whole = centredIn(canvas, 110, 32);
    const x = whole.x + whole.width - RESULT_WIDTH - 1;
    const panel = { x, y: whole.y + 1, width: RESULT_WIDTH, height: whole.height - 1 };
    const height = Math.floor((whole.height - 2) / ROWS);
    const left = { ...whole, width: whole.width - RESULT_WIDTH - 3, height };
    const { sets, caption } = this.#setsToShow();
    this.#firstSetShown = clamp(this.#firstSetShown, 0, sets.length - ROWS);
    const paging = sets.length > ROWS ? ' (← → for more)' : '';
    canvas.centred(left, left.y + 1, caption + paging, { fg: this.#ui.look.colours.muted });
    sets.slice(this.#firstSetShown, this.#firstSetShown + ROWS).forEach((cards, row) => {
      drawCardRow(canvas, this.#ui, { ...left, y: left.y + 2 + row * height }, cards);
    });
    return { panel };
  }

  keyFinished(key: string): void {
    if (key === 'left') this.#firstSetShown -= ROWS;
    if (key === 'right') this.#firstSetShown += ROWS;
  }

  #setsToShow(): { sets: Card[][]; caption: string } {
    const missed = this.controls.view?.ending?.missed ?? [];
    if (this.#session.seat.frame.outcome === 'won') {
      const sets = this.controls.view?.found.map(({ cards }) => cards).reverse() ?? [];
      return { sets, caption: 'Your sets' };
    }
    return { sets: missed, caption: missed.length > 0 ? 'On the table' : '' };
  }

  /** Draws the time used, the counters and the cards. Gives the row under them. */
  #drawTable(canvas: Canvas, trimOf: (card: Card) => CardTrim): number {
    const view = this.controls.view;
    if (!view) return 0;
    const { whole, firstRowUnder, placeAt } = layOutTable(canvas, view, MARGINS);

    drawTimeFill(canvas, this.#ui, this.controls.timeUsed, this.#session.seat.frame.running);
    this.#drawCounters(canvas, whole);
    const labels = this.#keys.map((key) => key.toUpperCase());
    view.table.forEach((card, place) => {
      if (card === null) return;
      const label = this.#ui.player.settings['set.keyLabels'] ? labels[place] : undefined;
      drawCard(canvas, this.#ui, placeAt(place), card, { label, ...trimOf(card) });
      canvas.hotspot(placeAt(place), () => this.controls.pickPlace(place));
    });

    const spare = placeAt(this.controls.variant.table + 1);
    if (this.#session.options.level === 'puzzle') {
      this.#drawFound(canvas, placeAt(this.controls.variant.table), view, labels);
    } else if (view.table.length === this.controls.variant.table && view.deckSize > 0) {
      drawCardBack(canvas, this.#ui.look, spare, `${view.deckSize}`);
      canvas.hotspot(spare, () => this.key('', 'more'));
    }
    return firstRowUnder;
  }

  #drawCounters(canvas: Canvas, { x, y, width }: Rect): void {
    const { muted, accentText } = this.#ui.look.colours;
    const figures = [...this.controls.counters, ...clockFigures(this.#session)];
    canvas.text(x + 1, y, titleOf(this.#session), { fg: accentText, bold: true });
    const widths = figures.map(({ label, value }) => label.length + value.length + 4);
    let column = x + width + 2 - sum(widths);
    for (const { label, value } of figures) {
      column = canvas.text(column, y, `${label} `, { fg: muted });
      column = canvas.text(column, y, value, { bold: true }) + 3;
    }
  }

  /** A puzzle's cards never move, so their keys name the sets that were found. */
  #drawFound(canvas: Canvas, { x, y }: Rect, view: SetView, labels: string[]): void {
    const { muted, good } = this.#ui.look.colours;
    canvas.text(x + 2, y + 1, 'Found', { fg: muted });
    for (let index = 0; index < (this.controls.variant.puzzle ?? 0); index++) {
      const places = view.found.at(index)?.cards.map((card) => view.table.indexOf(card));
      const keys = places?.sort((a, b) => a - b).map((place) => labels[place]);
      const style = keys ? { fg: good, bold: true } : { fg: muted };
      canvas.text(x + 2, y + 3 + index * 2, `${index + 1}. ${keys?.join(' ') ?? '· · ·'}`, style);
    }
  }
}
