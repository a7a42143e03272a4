import { clamp, range } from '../../../core/numbers.ts';
import type { GamePace, Review } from '../../../core/review.ts';
import { clockTime, decimal } from '../../../core/words.ts';
import { paceHeading } from '../../shared/review.ts';
import { TERMS } from '../../shared/terms.ts';
import { drawBar } from '../draw/bars.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { SCROLL_STEPS } from '../draw/scroll.ts';
import { below, wrap } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { startPage } from './page.ts';

const WIDTH = 116;
const MEANING_COLUMN = 27;
const BAR_ROWS = 4;
/** The bars with their heading, their times and a gap. */
const PACE_ROWS = BAR_ROWS + 3;

type Explained = Pick<Review, 'figures' | 'pace'>;

/** A game's figures with what each one means, and its pace curve if it has been reviewed. */
export class FiguresScreen implements Screen {
  readonly #ui: Ui;
  readonly #review: Explained;
  #scrolled = 0;

  constructor(ui: Ui, review: Explained) {
    this.#ui = ui;
    this.#review = review;
  }

  draw(canvas: Canvas): void {
    const { pace } = this.#review;
    const width = Math.min(WIDTH, canvas.width - 4);
    const rows = this.#rows(width);
    const headRows = pace ? PACE_ROWS : 2;
    const height = headRows + rows.length;
    const keys = height > canvas.height - 2 ? [{ keys: '↑↓', does: 'scroll' }] : [];
    const title = pace ? paceHeading(pace) : 'Figures';
    const page = startPage(canvas, this.#ui, { title, width, height, keys });
    if (pace) this.#drawPace(canvas, below(page, 1), pace);

    const { x, y, height: shown } = below(page, headRows);
    this.#scrolled = clamp(this.#scrolled, 0, rows.length - shown);
    rows.slice(this.#scrolled, this.#scrolled + shown).forEach(({ label, value, meaning }, row) => {
      canvas.text(x, y + row, label);
      canvas.text(x + MEANING_COLUMN - 2 - value.length, y + row, value, { bold: true });
      canvas.text(x + MEANING_COLUMN, y + row, meaning, { fg: this.#ui.look.colours.muted });
    });
  }

  key(key: string): void {
    this.#scrolled += SCROLL_STEPS[key] ?? 0;
  }

  #rows(width: number) {
    return this.#review.figures.flatMap(({ label, value }) => {
      const [meaning = '', ...rest] = wrap(TERMS[label] ?? '', width - MEANING_COLUMN);
      return [
        { label, value, meaning },
        ...rest.map((line) => ({ label: '', value: '', meaning: line })),
      ];
    });
  }

  #drawPace(canvas: Canvas, { x, y, width }: Rect, { stretches }: GamePace): void {
    const { muted, numbers } = this.#ui.look.colours;
    const fastest = Math.max(...stretches.map(({ speed }) => speed));
    const top = decimal(fastest, 1);
    const left = x + top.length + 1;
    const barWidth = Math.max(1, Math.floor((x + width - left) / stretches.length));
    stretches.forEach(({ speed }, index) => {
      const height = (BAR_ROWS * speed) / (fastest || 1);
      if (Math.round(height * 8) === 0) return;
      for (const column of range(barWidth))
        drawBar(canvas, left + index * barWidth + column, y + BAR_ROWS - 1, height, {
          fg: numbers[0],
        });
    });
    const end = clockTime(stretches[stretches.length - 1].atMs);
    const style = { fg: muted };
    canvas.text(x, y, top, style);
    canvas.text(left - 2, y + BAR_ROWS - 1, '0', style);
    canvas.text(left, y + BAR_ROWS, '0:00', style);
    canvas.text(left + barWidth * stretches.length - end.length, y + BAR_ROWS, end, style);
  }
}
