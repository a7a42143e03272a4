import { range, ratio } from '../../../core/numbers.ts';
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
import { meaningsOf } from '../../shared/terms.ts';
import { drawBar } from '../draw/bars.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import {
  BLANK,
  linesOfTable,
  paragraph,
  Scroll,
  type ScrollLine,
  titleLine,
} from '../draw/scroll.ts';
import { below } from '../draw/widgets.ts';
import type { Ui } from '../ui.ts';
import type { LevelPage } from './level-page.ts';

const CHART_ROWS = 5;
const SCALE_COLUMNS = 9;
const SCALE_START = 0.9;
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
    const terms = meaningsOf(this.#trends);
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

  /** A bar for each month, as many of the latest as fit. The scale starts under the lowest. */
  #drawChart(canvas: Canvas, space: Rect, { label, average, ofMonth, show }: Trend): void {
    const { good, muted } = this.#ui.look.colours;
    const room = space.width - SCALE_COLUMNS;
    const all = this.#overTime.months.flatMap((month) => {
      const [year, inYear] = month.name.split('-').map(Number);
      const value = ofMonth(month);
      return value === null ? [] : { name: month.name, place: year * 12 + inYear, value };
    });
    const last = all[all.length - 1];
    const months = all.filter(({ place }) => place > last.place - room);
    const [first] = months;
    const values = months.map(({ value }) => value);
    const [lowest, highest] = [Math.min(...values) * SCALE_START, Math.max(...values)];
    const span = last.place - first.place + 1;
    const pitch = Math.min(WIDEST_BAR, Math.floor(room / span));
    const [left, floor] = [space.x + SCALE_COLUMNS, space.y + CHART_ROWS];

    const after = canvas.text(space.x, space.y, label, { bold: true });
    canvas.text(after + 2, space.y, `${average}, latest ${show(last.value)}`, { fg: muted });
    canvas.text(space.x, space.y + 1, show(highest), { fg: muted });
    canvas.text(space.x, floor, show(lowest), { fg: muted });
    for (const { place, value } of months) {
      const height = (ratio(value - lowest, highest - lowest) ?? 0) * CHART_ROWS;
      for (const column of range(Math.max(1, pitch - 1)))
        drawBar(canvas, left + (place - first.place) * pitch + column, floor, height, { fg: good });
    }
    const gap = ' '.repeat(Math.max(0, span * pitch - first.name.length - last.name.length - 2));
    const dates = first === last ? first.name : `${first.name} ${gap || 'to'} ${last.name}`;
    canvas.text(left, floor + 1, dates, { fg: muted });
  }

  #spreadLines(): ScrollLine[] {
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
