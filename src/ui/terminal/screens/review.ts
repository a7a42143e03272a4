import { UserFacingError } from '../../../core/result.ts';
import { NO_MOMENTS, type Note } from '../../../core/review.ts';
import { clockTime } from '../../../core/words.ts';
import type { AnyRecord } from '../../../games/registry.ts';
import {
  findRecord,
  habitsHeading,
  NO_SUCH_GAME,
  type ReviewedGame,
  reviewGame,
} from '../../shared/review.ts';
import { type Canvas, centredIn, type Rect } from '../draw/canvas.ts';
import { fitted } from '../draw/text-width.ts';
import { drawTimeline, toneColour } from '../draw/timeline.ts';
import { below, drawKeyBar, drawParagraph, wrap } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { ReplayScreen } from './replay.ts';

export async function openReview(
  ui: Ui,
  record: AnyRecord,
  { watching = false } = {},
): Promise<void> {
  const reviewed = await reviewGame(ui.player, record);
  await ui.open(new ReviewScreen(ui, reviewed));
  if (watching) await ui.open(new ReplayScreen(ui, reviewed));
}

export async function openReviewOf(ui: Ui, id = ''): Promise<void> {
  const record = await findRecord(ui.player, id);
  if (!record) throw new UserFacingError(NO_SUCH_GAME);
  await openReview(ui, record);
}

/** The moments of a game that are worth learning from. Each opens the replay at its place. */
class ReviewScreen implements Screen {
  readonly #ui: Ui;
  readonly #reviewed: ReviewedGame;
  #index = 0;

  constructor(ui: Ui, reviewed: ReviewedGame) {
    this.#ui = ui;
    this.#reviewed = reviewed;
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const { accentText, muted } = look.colours;
    const { title, byline, review, summary, moments } = this.#reviewed;
    let space = centredIn(
      { ...canvas, height: canvas.height - 1 },
      Math.min(96, canvas.width - 2),
      30,
    );
    const afterTitle = canvas.text(space.x, space.y, fitted(title, space.width), {
      fg: accentText,
      bold: true,
    });
    canvas.text(afterTitle + 2, space.y, fitted(byline, space.x + space.width - afterTitle - 2), {
      fg: muted,
    });
    space = below(space, 1);
    space = below(space, drawParagraph(canvas, space, review.headline) + 1);

    const end = clockTime(summary.timeMs);
    canvas.text(space.x, space.y, '0:00', { fg: muted });
    drawTimeline(
      canvas,
      look,
      { ...space, x: space.x + 5, width: space.width - 6 - end.length },
      this.#reviewed,
    );
    canvas.text(space.x + space.width - end.length, space.y, end, { fg: muted });
    space = below(space, 2);

    const footer = this.#footer(space.width).slice(
      0,
      Math.max(0, space.height - 2 * moments.length),
    );
    space = below(
      space,
      this.#drawMoments(canvas, { ...space, height: space.height - footer.length }),
    );
    footer.forEach((line, row) => {
      canvas.text(space.x, space.y + row, line, { fg: muted });
    });
    drawKeyBar(canvas, look, [
      ...(moments.length > 0
        ? [{ keys: 'Enter', does: 'see the moment', press: () => this.key('enter') }]
        : []),
      { keys: 'W', does: 'watch', press: () => this.key('w') },
      { keys: 'Esc', does: 'back', press: () => this.key('escape') },
    ]);
  }

  key(key: string): unknown {
    const { moments } = this.#reviewed;
    if (key === 'escape') return this.#ui.back();
    if (key === 'w' || key === 'space') return this.#watch();
    if (key === 'enter') return this.#watch(moments.at(this.#index));
    if (moments[Number(key) - 1]) return this.#watch(moments[Number(key) - 1]);
    const step = { up: moments.length - 1, down: 1, tab: 1 }[key];
    if (step) this.#index = (this.#index + step) % Math.max(1, moments.length);
    return undefined;
  }

  #watch(moment?: Note): Promise<void> {
    return this.#ui.open(new ReplayScreen(this.#ui, this.#reviewed, moment));
  }

  #footer(width: number): string[] {
    const { review, habits } = this.#reviewed;
    // A figure is kept on one line by spaces that do not break.
    const figures = review.figures.map(({ label, value }) =>
      `${label} ${value}`.replaceAll(' ', '\u00a0'),
    );
    const texts = [
      figures.join(', '),
      ...(habits ? [`${habitsHeading(habits)}: ${habits.findings.join(' ')}`] : []),
    ];
    return texts.flatMap((text) => wrap(text, width)).map((line) => line.replaceAll('\u00a0', ' '));
  }

  /** Shares the rows out, and gives those used. The replay has each text in full. */
  #drawMoments(canvas: Canvas, space: Rect): number {
    const { look } = this.#ui;
    const { moments } = this.#reviewed;
    if (moments.length === 0) return drawParagraph(canvas, space, NO_MOMENTS) + 1;
    let rest = space;
    moments.forEach((moment, index) => {
      const share = Math.floor(rest.height / (moments.length - index));
      const heading = ` ${index + 1}. ${moment.title}, at ${clockTime(moment.atMs)} `;
      const style = { fg: toneColour(look, moment.tone), bg: look.colours.panel, bold: true };
      canvas.text(rest.x, rest.y, heading, index === this.#index ? look.focus : style);
      const body = {
        x: rest.x + 4,
        y: rest.y + 1,
        width: rest.width - 4,
        height: Math.max(1, share - 2),
      };
      const rows = drawParagraph(canvas, body, moment.text) + 1;
      canvas.hotspot({ ...rest, height: rows }, () => this.#watch(moment));
      rest = below(rest, Math.min(share, rows + 1));
    });
    return rest.y - space.y;
  }
}
