import { messageOf } from '../../../core/result.ts';
import { splitLevel } from '../../../core/variants.ts';
import { sameCategory } from '../../../games/summary.ts';
import {
  type LevelStatistics,
  loadStatistics,
  whyNoStatistics,
} from '../../../history/statistics.ts';
import { LevelProgress } from '../../../learn/level-progress.ts';
import { ANALYSIS_TITLE } from '../../shared/analysis.ts';
import { PROGRESS } from '../../shared/menus.ts';
import { describeCategory } from '../../shared/words.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { drawTabs } from '../draw/heading.ts';
import { below, drawKeyRow, drawParagraph } from '../draw/widgets.ts';
import { openAnalysis } from '../screens/analysis.ts';
import { drawOutOfReach } from '../screens/out-of-reach.ts';
import { startPage } from '../screens/page.ts';
import type { Screen, Ui } from '../ui.ts';
import { GamesScreen } from './games-screen.ts';
import type { LevelPage } from './level-page.ts';
import { NamesScreen } from './names-screen.ts';
import { OverTimePage } from './over-time-page.ts';
import { StatisticsPage } from './statistics-page.ts';
import { TimePage } from './time-page.ts';

/** Three pages for each level that has been played, and the way to the rest of Progress. */
export class ProgressScreen implements Screen {
  readonly #ui: Ui;
  readonly #game: string | undefined;
  readonly #variant: string | undefined;
  #levels: LevelStatistics[] = [];
  #level: LevelStatistics | undefined;
  #progress: LevelProgress | undefined;
  #pages: LevelPage[] = [];
  #page = 0;
  #whyEmpty = '';
  #problem = '';
  #stopAnalysing: (() => void) | undefined;

  /** The levels of a variant that is given come first. */
  constructor(ui: Ui, game?: string, variant?: string) {
    this.#ui = ui;
    this.#game = game;
    this.#variant = variant;
  }

  shown(): Promise<void> {
    return this.#load(async () => {
      const { guard } = this.#ui.player;
      const levels = await guard.need((history) => loadStatistics(history, this.#game));
      if (levels.length === 0) this.#whyEmpty = await guard.need(whyNoStatistics);
      const first = levels.filter(
        ({ category }) => this.#variant && splitLevel(category.level).variant === this.#variant,
      );
      this.#levels = [...new Set([...first, ...levels])];
      const before = this.#level;
      const same = before && levels.find(({ category }) => sameCategory(category, before.category));
      // Coming back from a review, the player finds the page as they left it.
      const isUnchanged = same && JSON.stringify(same.figures) === JSON.stringify(before.figures);
      if (isUnchanged) this.#level = same;
      else await this.#show(same ?? this.#levels.at(0));
    });
  }

  hidden(): void {
    this.#stopAnalysing?.();
  }

  closed(): void {
    this.#stopAnalysing?.();
  }

  draw(canvas: Canvas): void {
    const ui = this.#ui;
    if (this.#problem) {
      drawOutOfReach(canvas, ui, {
        title: PROGRESS,
        problem: this.#problem,
        retry: () => this.shown(),
      });
      return;
    }
    const page = this.#pages.at(this.#page);
    const ways = this.#ways.map((way) => ({ ...way, keys: way.keys.toUpperCase() }));
    if (!page || !this.#level) {
      const space = startPage(canvas, ui, { title: PROGRESS, keys: ways });
      drawParagraph(canvas, below(space, 2), this.#whyEmpty);
      return;
    }
    const keys = [
      { keys: '←→', does: 'level' },
      { keys: 'Tab', does: 'page', press: () => this.key('tab') },
      { keys: '↑↓', does: 'move' },
      ...page.keys,
    ];
    const space = startPage(canvas, ui, { height: 40, keys });
    drawKeyRow(canvas, ui.look, canvas.height - 2, ways);
    const place = `${this.#levels.indexOf(this.#level) + 1}/${this.#levels.length}`;
    const name = `${describeCategory(this.#level.category)}  ${place}`;
    drawTabs(canvas, ui.look, space, name, (step) => this.#turn(step));
    this.#drawPageNames(canvas, below(space, 1));
    page.draw(canvas, { ...below(space, 3), height: space.height - 4 });
  }

  key(key: string): unknown {
    if (this.#problem) return key === 'enter' && this.shown();
    const way = this.#ways.find(({ keys }) => keys === key);
    if (way) return way.press();
    if (key === 'left' || key === 'right') return this.#turn(key === 'left' ? -1 : 1);
    const { length } = this.#pages;
    if (length > 0 && (key === 'tab' || key === 'shift_tab')) {
      this.#page = (this.#page + (key === 'tab' ? 1 : length - 1)) % length;
      return undefined;
    }
    return this.#pages.at(this.#page)?.key(key);
  }

  get #ways() {
    const ui = this.#ui;
    return [
      {
        keys: 'g',
        does: 'all games',
        press: () => ui.open(new GamesScreen(ui, this.#level?.category)),
      },
      { keys: 'n', does: 'your names', press: () => ui.open(new NamesScreen(ui)) },
      { keys: 'a', does: ANALYSIS_TITLE.toLowerCase(), press: () => openAnalysis(ui) },
    ];
  }

  #drawPageNames(canvas: Canvas, space: Rect): void {
    const { look } = this.#ui;
    const labels = this.#pages.map(({ title }, page) =>
      page === this.#page ? `[${title}]` : ` ${title} `,
    );
    let x = space.x + Math.floor((space.width - labels.join('  ').length) / 2);
    labels.forEach((label, page) => {
      canvas.text(
        x,
        space.y,
        label,
        page === this.#page ? { bold: true } : { fg: look.colours.muted },
      );
      canvas.hotspot({ x, y: space.y, width: label.length, height: 1 }, () => {
        this.#page = page;
      });
      x += label.length + 2;
    });
  }

  async #load(work: () => Promise<void>): Promise<void> {
    this.#stopAnalysing?.();
    this.#problem = await work().then(() => '', messageOf);
    if (this.#problem) return;
    const fail = (error: unknown) => {
      this.#problem = messageOf(error);
      this.#ui.redraw();
    };
    this.#stopAnalysing = this.#progress?.analyseInBackground(() => this.#ui.redraw(), fail);
  }

  #turn(step: number): Promise<void> {
    const { length } = this.#levels;
    const index = this.#level ? this.#levels.indexOf(this.#level) : 0;
    return this.#load(() => this.#show(this.#levels.at((index + step) % length)));
  }

  async #show(statistics: LevelStatistics | undefined): Promise<void> {
    const ui = this.#ui;
    const progress = statistics && (await LevelProgress.load(ui.player, statistics.category));
    this.#level = statistics;
    this.#progress = progress;
    this.#pages = progress
      ? [
          new StatisticsPage(ui, statistics, progress),
          new OverTimePage(ui, progress.overTime),
          new TimePage(ui, progress),
        ]
      : [];
  }
}
