import type { LevelStatistics, RecentGame } from '../../../history/statistics.ts';
import type { LevelProgress } from '../../../learn/level-progress.ts';
import { STATISTICS } from '../../shared/menus.ts';
import { PAST_GAMES, whenPlayed } from '../../shared/progress/game-rows.ts';
import { winRateCaveat } from '../../shared/progress/over-time.ts';
import { describeResult } from '../../shared/words.ts';
import { drawBar } from '../draw/bars.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { below, drawFigures, drawParagraph } from '../draw/widgets.ts';
import { openReviewOf } from '../screens/review.ts';
import type { Ui } from '../ui.ts';
import type { LevelPage } from './level-page.ts';

const CHART_ROWS = 3;
const FIGURES_ON_THE_LEFT = 5;

export class StatisticsPage implements LevelPage {
  readonly title = STATISTICS.label;
  readonly keys = [{ keys: 'Enter', does: 'review' }];
  readonly #ui: Ui;
  readonly #statistics: LevelStatistics;
  readonly #caveat: string;
  readonly #pastGames: Menu;

  constructor(ui: Ui, statistics: LevelStatistics, progress: LevelProgress) {
    this.#ui = ui;
    this.#statistics = statistics;
    this.#caveat = winRateCaveat(progress.overTime) ?? '';
    const items = progress.latest.map((game) => ({
      label: whenPlayed(game),
      detail: describeResult(game),
      choose: () => openReviewOf(ui, game.id),
    }));
    this.#pastGames = new Menu(items, { compact: true });
  }

  draw(canvas: Canvas, whole: Rect): void {
    const { look } = this.#ui;
    const { figures, recent } = this.#statistics;
    const caption = { fg: look.colours.muted };
    const half = { ...whole, width: Math.floor(whole.width / 2) - 2 };
    drawFigures(canvas, look, half, figures.slice(0, FIGURES_ON_THE_LEFT));
    const right = { ...half, x: whole.x + whole.width - half.width };
    let space = below(whole, drawFigures(canvas, look, right, figures.slice(FIGURES_ON_THE_LEFT)));
    space = below(space, drawParagraph(canvas, space, this.#caveat, caption) + 1);

    canvas.text(space.x, space.y, 'Recent form: shorter is quicker, × is no win', caption);
    this.#drawChart(canvas, below(space, 1), recent);
    space = below(space, CHART_ROWS + 2);
    canvas.text(space.x, space.y, PAST_GAMES, caption);
    this.#pastGames.draw(canvas, look, below(space, 1));
  }

  key(key: string): unknown {
    return this.#pastGames.key(key);
  }

  #drawChart(canvas: Canvas, space: Rect, recent: RecentGame[]): void {
    const { good, bad } = this.#ui.look.colours;
    const floor = space.y + CHART_ROWS - 1;
    recent.slice(-Math.floor(space.width / 2)).forEach(({ outcome, height }, index) => {
      const x = space.x + index * 2;
      if (height !== null) drawBar(canvas, x, floor, height * CHART_ROWS, { fg: good });
      else if (outcome === 'won') canvas.put(x, floor, 'o', { fg: good });
      else canvas.put(x, floor, '×', { fg: bad });
    });
  }
}
