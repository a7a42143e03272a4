import { messageOf } from '../../../core/result.ts';
import { splitLevel } from '../../../core/variants.ts';
import { dateAndTime } from '../../../core/words.ts';
import type { Summary } from '../../../games/summary.ts';
import type { History } from '../../../history/history.ts';
import {
  type LevelStatistics,
  loadStatistics,
  NO_GAMES_YET,
  type RecentGame,
} from '../../../history/statistics.ts';
import { describeRoomResult, latestRoomGames, PLAYED_TOGETHER } from '../../shared/room-games.ts';
import { describeCategory, describeResult } from '../../shared/words.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { below, drawFigures, drawTabs } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { drawOutOfReach } from './out-of-reach.ts';
import { startPage } from './page.ts';
import { openReviewOf } from './review.ts';

const PAST_GAMES = 500;
const CHART_ROWS = 3;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';

const KEYS = [
  { keys: '←→', does: 'level' },
  { keys: '↑↓', does: 'game' },
  { keys: 'Enter', does: 'review' },
];

export class StatisticsScreen implements Screen {
  readonly #ui: Ui;
  readonly #game: string | undefined;
  readonly #pastGames = new Menu([], { compact: true });
  readonly #variant: string | undefined;
  #levels: LevelStatistics[] = [];
  /** These have the last page, after the levels. */
  #roomGames: Summary[] = [];
  #index = 0;
  #problem = '';

  /** The levels of a variant that is given come first. */
  constructor(ui: Ui, game?: string, variant?: string) {
    this.#ui = ui;
    this.#game = game;
    this.#variant = variant;
  }

  shown(): Promise<void> {
    return this.#load(async (history) => {
      const levels = await loadStatistics(history, this.#game);
      const first = levels.filter(
        ({ category }) => this.#variant && splitLevel(category.level).variant === this.#variant,
      );
      this.#levels = [...new Set([...first, ...levels])];
      this.#roomGames = await latestRoomGames(history, this.#game);
      await this.#listGames(history, 0);
    });
  }

  draw(canvas: Canvas): void {
    if (this.#problem) {
      const retry = () => this.shown();
      drawOutOfReach(canvas, this.#ui, { title: 'Statistics', problem: this.#problem, retry });
      return;
    }
    const { look } = this.#ui;
    const level = this.#levels.at(this.#index);
    const pages = this.#pages;
    const keys = pages > 0 ? KEYS : undefined;
    let space = startPage(canvas, this.#ui, { width: 66, height: 34, keys });
    if (pages === 0) {
      canvas.centred(canvas, Math.floor(canvas.height / 2), NO_GAMES_YET);
      return;
    }
    const name = level ? describeCategory(level.category) : PLAYED_TOGETHER;
    drawTabs(canvas, look, space, `${name}  ${this.#index + 1}/${pages}`, (step) =>
      this.#turn(step),
    );
    space = below(space, 2);
    this.#pastGames.draw(canvas, look, level ? this.#drawLevel(canvas, space, level) : space);
  }

  /** Gives the space that is left for its games. */
  #drawLevel(canvas: Canvas, whole: Rect, level: LevelStatistics): Rect {
    const { look } = this.#ui;
    let space = whole;
    const half = { ...space, width: Math.floor(space.width / 2) - 2 };
    drawFigures(canvas, look, half, level.figures.slice(0, 5));
    const right = { ...half, x: space.x + space.width - half.width };
    space = below(space, drawFigures(canvas, look, right, level.figures.slice(5)) + 1);

    const caption = { fg: look.colours.muted };
    canvas.text(space.x, space.y, 'Recent form: shorter is quicker, × is no win', caption);
    this.#drawChart(canvas, below(space, 1), level.recent);
    space = below(space, CHART_ROWS + 2);
    canvas.text(space.x, space.y, 'Past games', caption);
    return below(space, 1);
  }

  key(key: string): unknown {
    if (this.#problem) return key === 'enter' && this.shown();
    if (key === 'left' || key === 'right') return this.#turn(key === 'left' ? -1 : 1);
    return this.#pastGames.key(key);
  }

  get #pages(): number {
    return this.#levels.length + (this.#roomGames.length > 0 ? 1 : 0);
  }

  async #load(work: (history: History) => Promise<void>): Promise<void> {
    this.#problem = await this.#ui.player.guard.need(work).then(() => '', messageOf);
  }

  #turn(step: number): Promise<void> {
    return this.#load((history) => this.#listGames(history, step));
  }

  async #listGames(history: History, step: number): Promise<void> {
    const pages = this.#pages;
    if (pages === 0) return;
    this.#index = (this.#index + step + pages) % pages;
    const category = this.#levels.at(this.#index)?.category;
    const games = category
      ? await history.summaries({ category, limit: PAST_GAMES })
      : this.#roomGames;
    if (step !== 0) this.#pastGames.index = 0;
    this.#pastGames.items = games.map((game) => ({
      label: dateAndTime(game.startedAt),
      detail: category ? describeResult(game) : describeRoomResult(game),
      choose: () => openReviewOf(this.#ui, game.id),
    }));
  }

  #drawChart(canvas: Canvas, space: Rect, recent: RecentGame[]): void {
    const { good, bad } = this.#ui.look.colours;
    const floor = space.y + CHART_ROWS - 1;
    recent.slice(-Math.floor(space.width / 2)).forEach(({ outcome, height }, index) => {
      const x = space.x + index * 2;
      if (height === null) {
        canvas.put(x, floor, outcome === 'won' ? 'o' : '×', { fg: outcome === 'won' ? good : bad });
        return;
      }
      const eighths = Math.max(1, Math.round(height * CHART_ROWS * 8));
      for (let row = 0; row * 8 < eighths; row++) {
        canvas.put(x, floor - row, EIGHTHS[Math.min(8, eighths - row * 8)], { fg: good });
      }
    });
  }
}
