import type { Advice, LevelProgress } from '../../../learn/level-progress.ts';
import {
  describeAnalysis,
  describeExample,
  describeSaving,
  drillFor,
  TIME_GOES,
  timeTables,
} from '../../shared/progress/time-goes.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import {
  BLANK,
  linesOfTable,
  paragraph,
  Scroll,
  type ScrollLine,
  titleLine,
} from '../draw/scroll.ts';
import { openPractice } from '../screens/practice.ts';
import { openReviewOf } from '../screens/review.ts';
import type { Ui } from '../ui.ts';
import type { LevelPage } from './level-page.ts';

/** With no more, all three pieces of advice begin on a screen of 24 rows. */
const EXAMPLES = 2;

export class TimePage implements LevelPage {
  readonly title = TIME_GOES;
  readonly keys = [{ keys: 'Enter', does: 'open' }];
  readonly #ui: Ui;
  readonly #progress: LevelProgress;
  readonly #scroll = new Scroll();

  constructor(ui: Ui, progress: LevelProgress) {
    this.#ui = ui;
    this.#progress = progress;
  }

  draw(canvas: Canvas, space: Rect): void {
    const { look } = this.#ui;
    const progress = this.#progress;
    const lines = [...paragraph(describeAnalysis(progress), space.width), BLANK];
    // Buttons that moved while the games were analysed would take a press that was meant for another.
    if (progress.unanalysed === 0) {
      lines.push(
        ...progress.advice.flatMap((advice, index) => this.#linesOf(advice, index, space.width)),
        ...timeTables(progress).flatMap((table) => linesOfTable(table, space.width, look)),
      );
    }
    this.#scroll.draw(canvas, look, space, lines);
  }

  key(key: string): unknown {
    return this.#scroll.key(key);
  }

  #linesOf(advice: Advice, index: number, width: number): ScrollLine[] {
    const ui = this.#ui;
    const drill = drillFor(this.#progress, advice);
    return [
      titleLine(`${index + 1}. ${advice.title}: ${describeSaving(advice)}`, ui.look),
      ...paragraph(advice.text, width),
      ...advice.examples.slice(0, EXAMPLES).map((example) => ({
        text: `Watch ${describeExample(example)}`,
        choose: () => openReviewOf(ui, example.id, example.step),
      })),
      { text: drill.label, choose: () => openPractice(ui, drill.request) },
      BLANK,
    ];
  }
}
