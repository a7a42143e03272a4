import { clamp, range } from '../../../core/numbers.ts';
import { type Card, FEATURES } from '../../../games/set/cards.ts';
import type { FeatureTable } from '../../../games/set/feature-table.ts';
import { cardKeys } from '../../../games/set/key-layouts.ts';
import { flawLegend } from '../../shared/set/feature-lines.ts';
import { GIVEN, SetTaskControls } from '../../shared/set/task-controls.ts';
import type { TaskSetting } from '../../shared/task-controls.ts';
import { type Canvas, centredIn, type Rect } from '../draw/canvas.ts';
import { below, drawFrame, drawKeyRow, FRAMES, type KeyButton } from '../draw/widgets.ts';
import type { TaskView } from '../game-view.ts';
import type { Ui } from '../ui.ts';
import { type CardTrim, cardWidthFor, drawCard, SMALLEST_CARD } from './card.ts';
import { drawCaptioned, drawFeatures } from './features.ts';

const MOST_ABREAST = 6;
const TALLEST_CARD = 9;
/** They are kept from the start, so that an answer moves no card. */
const ROWS_UNDER = FEATURES.length;

/** Any given cards, then those to pick from in a row or two, and under them the words or the features. */
export class SetTaskView implements TaskView {
  readonly usesQ = true;
  readonly #ui: Ui;
  readonly #controls: SetTaskControls;
  readonly #tableRows: number;
  readonly #columns: number;

  constructor(ui: Ui, setting: TaskSetting) {
    this.#ui = ui;
    this.#controls = new SetTaskControls(setting, () => ui.redraw());
    const { table } = this.#controls.task.position;
    this.#tableRows = Math.ceil(table.length / MOST_ABREAST);
    this.#columns = Math.ceil(table.length / Math.max(1, this.#tableRows));
  }

  get keys(): KeyButton[] {
    const { picks, verdict } = this.#controls;
    return picks > 0 && !verdict ? [{ keys: "A card's key", does: 'picks it' }] : [];
  }

  draw(canvas: Canvas, space: Rect): void {
    const { task, lacking, features, choices } = this.#controls;
    const { given, table } = task.position;
    const givenRows = given.length > 0 ? 1 : 0;
    const rows = givenRows + this.#tableRows;
    const fitting = Math.floor((space.height - ROWS_UNDER) / rows);
    const height = clamp(fitting, SMALLEST_CARD.height, TALLEST_CARD);
    const abreast = Math.max(this.#columns, given.length + lacking);
    const width = Math.min(cardWidthFor(height), Math.floor(space.width / abreast));
    const top = centredIn(space, space.width, rows * height + ROWS_UNDER + 1).y;
    const rectAt = (row: number, column: number, columns: number): Rect => {
      const { x } = centredIn(space, columns * width, 1);
      return { x: x + column * width, y: top + row * height, width, height };
    };

    for (const index of range(given.length + lacking)) {
      this.#drawGiven(canvas, rectAt(0, index, given.length + lacking), given.at(index));
    }
    table.forEach((card, place) => {
      const row = givenRows + Math.floor(place / this.#columns);
      const rect = rectAt(row, place % this.#columns, this.#columns);
      drawCard(canvas, this.#ui, rect, card, this.#trimOf(card, place));
      canvas.hotspot(rect, () => this.#controls.pick(place));
    });

    const under = below(space, top - space.y + rows * height);
    if (features) this.#drawFeatures(canvas, under, features);
    const buttons = choices.map(({ key, label }) => ({
      keys: key.toUpperCase(),
      does: label,
      press: () => this.key(key),
    }));
    drawKeyRow(canvas, this.#ui.look, under.y + 1, buttons);
  }

  key(key: string): void {
    if (this.#controls.choose(key)) return;
    const { table } = this.#controls.task.position;
    this.#controls.pick(table.findIndex((_, place) => this.#keyOf(place) === key));
  }

  /** What the marks mean stands beside the table, where there is room. */
  #drawFeatures(canvas: Canvas, space: Rect, table: FeatureTable): void {
    const { look } = this.#ui;
    const caption = `${this.#controls.legend} ${flawLegend(table)}`.trim();
    const style = { fg: look.colours.muted };
    const isDrawn = caption && drawCaptioned(canvas, look, space, { ...table, caption }, style) > 0;
    if (!isDrawn) drawFeatures(canvas, look, space, table);
  }

  #keyOf(place: number): string {
    const keys = cardKeys(this.#ui.player.settings['set.keyLayout']);
    return keys[this.#controls.keyIndexOf(place, this.#columns)];
  }

  /** With no card, it is a place that the answer fills. */
  #drawGiven(canvas: Canvas, rect: Rect, card: Card | undefined): void {
    if (card !== undefined) {
      const label = this.#controls.picks > 0 ? GIVEN.toLowerCase() : undefined;
      drawCard(canvas, this.#ui, rect, card, { label });
      return;
    }
    const style = { fg: this.#ui.look.colours.muted };
    drawFrame(canvas, rect, FRAMES.round, style);
    canvas.centred(rect, rect.y + Math.floor((rect.height - 1) / 2), '?', style);
  }

  #trimOf(card: Card, place: number): CardTrim {
    const { look, player } = this.#ui;
    const { accent, good, bad } = look.colours;
    const mark = this.#controls.markOf(card);
    if (mark === 'faded') return { faded: true };
    const key = player.settings['set.keyLabels'] ? this.#keyOf(place).toUpperCase() : undefined;
    const frame = mark && { picked: accent, right: good, wrong: bad }[mark];
    return { label: this.#controls.tagOf(card) || key, frame };
  }
}
