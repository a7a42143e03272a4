import { clamp, sum } from '../../../core/numbers.ts';
import { capitalized, type Figure } from '../../../core/words.ts';
import { type Card, packOf } from '../../../games/set/cards.ts';
import { cardKeys, chainKeys } from '../../../games/set/key-layouts.ts';
import type { SetTypes, SetView } from '../../../games/set/types.ts';
import { inPairs } from '../../../games/set/variants/groups.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { HOME } from '../../shared/play-controls.ts';
import { UNSEEN_MS } from '../../shared/presses.ts';
import { SetControls } from '../../shared/set/controls.ts';
import { clockFigures, titleOf } from '../../shared/words.ts';
import { type Canvas, centredIn, type Rect } from '../draw/canvas.ts';
import { shortened } from '../draw/text-width.ts';
import { below, drawKeyBar, drawParagraph, wrap } from '../draw/widgets.ts';
import type { Message, PlayActions, PlayView, ResultSpace } from '../game-view.ts';
import type { Extent, Ui } from '../ui.ts';
import { type CardTrim, drawCard, drawCardBack, drawCardRow, SMALLEST_CARD } from './card.ts';
import { drawCaptioned } from './features.ts';
import { drawTaken } from './find-line.ts';
import { drawLastFind } from './last-find.ts';
import { layOutTable, type Margins, ROWS, roomFor } from './layout.ts';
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
  #cardWidth: number | undefined;
  #shiftedAt = -Infinity;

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
    const { view, variant } = this.controls;
    if (!view) return undefined;
    // A card that turns over is still the same card.
    if (variant.isFaceDown) return `${view.found.length} ${view.deckSize}`;
    return [...view.table, ...(view.chain ?? [])].join();
  }

  /** A variant's finds are counted under their own name, such as Ultras. */
  get #counters(): Figure[] {
    const { counters, variant } = this.controls;
    const finds = `${capitalized(variant.group.name)}s`;
    return counters.map(({ label, value }) => ({ label: label === 'Sets' ? finds : label, value }));
  }

  get #keys(): string[] {
    return cardKeys(this.#ui.player.settings['set.keyLayout']);
  }

  get #chainKeys(): string[] {
    return chainKeys(this.#ui.player.settings['set.keyLayout']);
  }

  draw(canvas: Canvas, actions: PlayActions, message: Message): void {
    const { look } = this.#ui;
    const { selected = [], event } = this.controls.view ?? {};
    const { turnsBackInMs, offersMore, offersHints } = this.controls;
    const flashLeftMs = this.#movedAt + WRONG_FLASH_MS - performance.now();
    // Cards that are about to turn back must be seen well, so they do not fade.
    const fades = event?.type === 'wrong' && flashLeftMs > 0 && turnsBackInMs === undefined;
    const wrong = fades ? event.cards : undefined;
    if (wrong) this.#ui.redrawIn(flashLeftMs);
    if (turnsBackInMs !== undefined) this.#ui.redrawIn(turnsBackInMs);

    const trimOf = (card: Card): CardTrim =>
      selected.includes(card) ? { frame: look.colours.accent } : { faded: wrong?.includes(card) };
    const y = this.#drawTable(canvas, trimOf, wrap(message.text, canvas.width).length);
    const textRows = this.#drawMessage(canvas, below(canvas, y), message);
    const messageRows = textRows + drawTaken(canvas, this.#ui, y + textRows, this.controls.taken);
    // A long message takes the row of the keys as well.
    if (y + messageRows >= canvas.height) return;

    const more = { keys: '+3', does: 'cards', press: () => this.key('', 'more') };
    drawKeyBar(canvas, look, [
      ...(offersMore ? [more] : []),
      ...(offersHints ? [{ keys: 'H', does: 'hint', press: () => this.key('', 'hint') }] : []),
      ...(this.#session.isCasual ? [{ keys: 'P', does: 'pause', press: actions.pause }] : []),
      ...(actions.giveUp ? [{ keys: 'X', does: 'give up', press: actions.giveUp }] : []),
      { keys: '?', does: 'help', press: actions.help },
      { keys: 'Esc', does: 'menu', press: actions.back },
    ]);
  }

  /** Gives the rows used. A table of features that has no room gives way to the sentence. */
  #drawMessage(canvas: Canvas, space: Rect, { text, style: noticeStyle }: Message): number {
    const { look } = this.#ui;
    const { view, features, message } = this.controls;
    const tone = { wrong: look.colours.bad, found: look.colours.good }[view?.event?.type as string];
    const style = noticeStyle ?? { fg: tone, bold: true };
    const aboveKeys = { ...space, height: space.height - 1 };
    const tableRows =
      features && text === message ? drawCaptioned(canvas, look, aboveKeys, features, style) : 0;
    if (tableRows > 0) return tableRows;
    if (text.length > space.width) return drawParagraph(canvas, space, text, style);
    canvas.centred(space, space.y, text, style);
    return 1;
  }

  /** Rows are kept for the table of features from the start, so that it moves no card. */
  #marginsIn({ height }: Rect): Margins {
    const spare = height - MARGINS.above - ROWS * SMALLEST_CARD.height;
    const { features } = packOf(this.controls.variant.deck[0]);
    return { ...MARGINS, under: clamp(spare, MARGINS.under, features.length + 1) };
  }

  key(key: string, command: string | undefined): void {
    if (this.controls.run(command)) return;
    if (this.#chainKeys.includes(key)) this.controls.pickInChain(this.#chainKeys.indexOf(key));
    else this.controls.pickPlace(this.#keys.indexOf(key));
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
      const space = { ...left, y: left.y + 2 + row * height };
      drawCardRow(canvas, this.#ui, space, inPairs(this.controls.variant.group, cards));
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
      return { sets, caption: `Your ${this.controls.variant.group.name}s` };
    }
    return { sets: missed, caption: missed.length > 0 ? 'On the table' : '' };
  }

  /** Draws the time used, the counters and the cards. Gives the row under them. */
  #drawTable(canvas: Canvas, trimOf: (card: Card) => CardTrim, messageRows = 1): number {
    const { view, timeUsed, offersMore } = this.controls;
    if (!view) return 0;
    const layout = layOutTable(canvas, view, this.#marginsIn(canvas), messageRows);
    const { whole, placeAt, spare } = layout;

    drawTimeFill(canvas, this.#ui, timeUsed, this.#session.seat.frame.running);
    this.#drawCounters(canvas, whole);
    const keys = this.#keys;
    view.table.forEach((card, place) => {
      if (card === null) return;
      const trim = { label: this.#labelOf(keys[place]), ...trimOf(card) };
      drawCard(canvas, this.#ui, placeAt(place), card, trim);
      canvas.hotspot(placeAt(place), () => this.controls.pickPlace(place));
    });
    const chainPlaces = drawLastFind(canvas, this.#ui, layout, view, (card, index) => ({
      label: this.#labelOf(this.#chainKeys[index]),
      ...trimOf(card),
    }));
    chainPlaces.forEach((rect, index) => {
      canvas.hotspot(rect, () => this.controls.pickInChain(index));
    });

    if (spare && this.#session.options.level === 'puzzle') this.#drawFound(canvas, spare, view);
    else if (spare && offersMore && view.deckSize > 0) {
      const deck = { ...spare, y: spare.y + spare.height };
      drawCardBack(canvas, this.#ui.look, deck, `${view.deckSize}`);
      canvas.hotspot(deck, () => this.key('', 'more'));
    }
    if (this.#hasJustShifted(layout.card.width)) canvas.hotspot(whole, () => undefined);
    return layout.firstRowUnder;
  }

  /** Someone else's find can crowd a shared table, whose cards then shrink and shift under the mouse. */
  #hasJustShifted(width: number): boolean {
    const now = performance.now();
    if (this.#cardWidth !== undefined && this.#cardWidth !== width) this.#shiftedAt = now;
    this.#cardWidth = width;
    return this.#session.room?.isShared === true && now - this.#shiftedAt < UNSEEN_MS;
  }

  #labelOf(key: string): string | undefined {
    return this.#ui.player.settings['set.keyLabels'] ? key.toUpperCase() : undefined;
  }

  /** A long title first widens the row, then closes up the counters, and only then is cut. */
  #drawCounters(canvas: Canvas, whole: Rect): void {
    const { muted, accentText } = this.#ui.look.colours;
    const title = titleOf(this.#session);
    const figures = [...this.#counters, ...clockFigures(this.#session)];
    const widthWith = (gap: number) =>
      sum(figures.map(({ label, value }) => gap + label.length + 1 + value.length));
    const wanted = title.length + widthWith(3) + 2;
    const { x, width } = wanted <= whole.width ? whole : centredIn(canvas, wanted, 1);
    const gap = wanted <= width ? 3 : 2;

    const room = width - 2 - widthWith(gap);

    canvas.text(x + 1, whole.y, shortened(title, room), { fg: accentText, bold: true });
    let column = x + 1 + room;
    for (const { label, value } of figures) {
      column = canvas.text(column + gap, whole.y, `${label} `, { fg: muted });
      column = canvas.text(column, whole.y, value, { bold: true });
    }
  }

  /** A puzzle's cards never move, so their keys name the groups that were found. */
  #drawFound(canvas: Canvas, { x, y }: Rect, view: SetView): void {
    const { muted, good } = this.#ui.look.colours;
    const { group, puzzle = 0 } = this.controls.variant;
    const placeOf = (card: Card) => view.table.indexOf(card);
    const keysOf = (cards: Card[]) => {
      const inOrder = cards.toSorted((one, other) => placeOf(one) - placeOf(other));
      return inPairs(group, inOrder).map((card) => this.#keys[placeOf(card)].toUpperCase());
    };
    canvas.text(x + 2, y + 1, 'Found', { fg: muted });
    for (let index = 0; index < puzzle; index++) {
      const find = view.found.at(index);
      const keys = find ? keysOf(find.cards) : new Array<string>(group.size).fill('·');
      const style = find ? { fg: good, bold: true } : { fg: muted };
      canvas.text(x + 2, y + 3 + index * 2, `${index + 1}. ${keys.join(' ')}`, style);
    }
  }
}
