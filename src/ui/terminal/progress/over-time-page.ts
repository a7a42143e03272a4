import type { OverTime } from '../../../history/over-time.ts';
import {
  describeBar,
  OVER_TIME,
  overTimeTables,
  SPREAD,
  type Trend,
  trendsOf,
} from '../../shared/progress/over-time.ts';
import { tableLines } from '../../shared/table-lines.ts';
import { TERMS } from '../../shared/terms.ts';
import { drawBar } from '../draw/bars.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { BLANK, type Line, linesOfTable, paragraph, Scroll, titleLine } from '../draw/scroll.ts';
import { below } from '../draw/widgets.ts';
import type { Ui } from '../ui.ts';
import type { LevelPage } from './level-page.ts';

const CHART_ROWS = 5;
const SCALE_COLUMNS = 9;
const WIDEST_BAR = 4;
const LONGEST_SPREAD_BAR = 36;

export class OverTimePage implements LevelPage {
  readonly title = OVER_TIME;
  readonly keys = [{ keys: 'C', does: 'chart', press: () => this.key('c') }];
  readonly #ui: Ui;
  readonly #overTime: OverTime;
  readonly #trends: Trend[];
  readonly #scroll = new Scroll();
  #chart = 0;

  constructor(ui: Ui, overTime: OverTime) {
    this.#ui = ui;
    this.#overTime = overTime;
    this.#trends = trendsOf(overTime);
  }

  draw(canvas: Canvas, space: Rect): void {
    const { look } = this.#ui;
    const trend = this.#trends.at(this.#chart % this.#trends.length);
    if (trend) this.#drawChart(canvas, space, trend);
    const terms = this.#trends.flatMap(({ label }) => TERMS[label] ?? []);
    const lines = [
      ...overTimeTables(this.#overTime).flatMap((table) => linesOfTable(table, space.width, look)),
      ...this.#spreadLines(),
      ...paragraph(terms.join(' '), space.width, { fg: look.colours.muted }),
    ];
    this.#scroll.draw(canvas, look, trend ? below(space, CHART_ROWS + 3) : space, lines);
  }

  key(key: string): unknown {
    if (key === 'c') this.#chart++;
    return this.#scroll.key(key);
  }

  /** A bar for each month that has games, as many of the latest as fit. */
  #drawChart(canvas: Canvas, space: Rect, { label, average, ofMonth, show }: Trend): void {
    const { good, muted } = this.#ui.look.colours;
    const room = space.width - SCALE_COLUMNS;
    const months = this.#overTime.months.filter((month) => ofMonth(month) !== null).slice(-room);
    const numbers = months.map((month) => ofMonth(month) ?? 0);
    const highest = Math.max(...numbers);
    const pitch = Math.min(WIDEST_BAR, Math.floor(room / months.length));
    const [left, floor] = [space.x + SCALE_COLUMNS, space.y + CHART_ROWS];
    const after = canvas.text(space.x, space.y, label, { bold: true });
    canvas.text(after + 2, space.y, `${average}, latest ${show(numbers.at(-1) ?? null)}`, {
      fg: muted,
    });
    canvas.text(space.x, space.y + 1, show(highest), { fg: muted });
    canvas.text(space.x, floor, show(0), { fg: muted });
    numbers.forEach((number, index) => {
      const height = highest > 0 ? (number / highest) * CHART_ROWS : 0;
      for (let column = 0; column < Math.max(1, pitch - 1); column++)
        drawBar(canvas, left + index * pitch + column, floor, height, { fg: good });
    });
    const [first, last] = [months[0].name, months[months.length - 1].name];
    const gap = ' '.repeat(Math.max(0, months.length * pitch - first.length - last.length - 2));
    const span = first === last ? first : `${first} ${gap || 'to'} ${last}`;
    canvas.text(left, floor + 1, span, { fg: muted });
  }

  #spreadLines(): Line[] {
    const { spread } = this.#overTime;
    if (spread.length === 0) return [];
    const most = Math.max(...spread.map(({ wins }) => wins));
    const rows = spread.map((bar) => [describeBar(bar), `${bar.wins}`]);
    const [headings, ...lines] = tableLines({ headings: ['Time', 'Wins'], rows });
    const barOf = (wins: number) => '■'.repeat(Math.ceil((wins / most) * LONGEST_SPREAD_BAR));
    return [
      titleLine(SPREAD, this.#ui.look),
      { text: headings, style: { fg: this.#ui.look.colours.muted } },
      ...lines.map((line, index) => ({ text: `${line}  ${barOf(spread[index].wins)}` })),
      BLANK,
    ];
  }
}
