import { sum } from '../../../core/numbers.ts';
import type { Card } from '../../../games/set/cards.ts';
import { describeEvent } from '../../../games/set/messages.ts';
import {
  describeLetters,
  markedView,
  otherSetLetters,
  type SetMarks,
} from '../../../games/set/review/marks.ts';
import type { SetTypes } from '../../../games/set/types.ts';
import type { Playback } from '../../shared/playback.ts';
import { paletteOf } from '../../shared/set/controls.ts';
import type { Canvas } from '../draw/canvas.ts';
import { wrap } from '../draw/widgets.ts';
import type { ReplaySpace, ReplayView } from '../game-view.ts';
import type { Extent, Ui } from '../ui.ts';
import { drawCard } from './card.ts';
import { drawLastFind } from './last-find.ts';
import { layOutTable, roomFor } from './layout.ts';

/** The clock and the timeline, and then a note and the keys. */
const MARGINS = { above: 2, under: 4 };
const NOTE_ROWS = MARGINS.under - 1;

export class SetReplayView implements ReplayView {
  readonly #ui: Ui;
  readonly #playback: Playback<SetTypes>;

  constructor(ui: Ui, playback: Playback<SetTypes>) {
    this.#ui = ui;
    this.#playback = playback;
  }

  get needs(): Extent {
    return roomFor(this.#playback.view, MARGINS);
  }

  draw(canvas: Canvas): ReplaySpace {
    const { look, player } = this.#ui;
    const { view, notes } = this.#playback;
    const marks = notes.at(-1)?.marks as SetMarks | undefined;
    const remark = notes.length === 0 ? describeEvent(view, paletteOf(player)) : '';
    const texts = [...notes.flatMap(({ title, text }) => [title, text]), remark];
    const rowsIn = ({ width }: Extent) => sum(texts.map((text) => wrap(text, width).length));
    // Long notes take the screen's whole width, and then the row of the keys.
    const usual = layOutTable(canvas, view, MARGINS).whole;
    const column = rowsIn(usual) <= NOTE_ROWS ? usual : canvas;
    const noteRows = Math.max(NOTE_ROWS, rowsIn(column));

    const layout = layOutTable(canvas, view, MARGINS, noteRows);
    const { whole, firstRowUnder, placeAt } = layout;
    const { table, selected } = markedView(view, marks);
    const trimOf = (card: Card) => ({
      frame: selected.includes(card) ? look.colours.accent : undefined,
      label: otherSetLetters(card, marks),
    });
    table.forEach((card, place) => {
      if (card !== null) drawCard(canvas, this.#ui, placeAt(place), card, trimOf(card));
    });
    drawLastFind(canvas, this.#ui, layout, view, trimOf);
    return {
      panel: { ...whole, height: MARGINS.above },
      notes: { x: column.x, y: firstRowUnder, width: column.width, height: noteRows },
      remark: remark || describeLetters(marks),
    };
  }
}
