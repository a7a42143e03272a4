import { sum } from '../../../core/numbers.ts';
import { UserFacingError } from '../../../core/result.ts';
import { NO_MOMENTS, type Note } from '../../../core/review.ts';
import { clockTime } from '../../../core/words.ts';
import type { AnyRecord } from '../../../games/registry.ts';
import { placeAt } from '../../shared/playback.ts';
import {
  findRecord,
  habitsHeading,
  MOMENTS_HEADING,
  NO_SUCH_GAME,
  openingMoment,
  type ReviewedGame,
  reviewGame,
} from '../../shared/review.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { drawTimeline, toneColour } from '../draw/timeline.ts';
import { below, drawParagraph, wrap } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { startPage } from './page.ts';
import { ReplayScreen } from './replay.ts';
import { FiguresScreen } from './review-figures.ts';

export async function openReview(
  ui: Ui,
  record: AnyRecord,
  { watching = false, step }: { watching?: boolean; step?: number } = {},
): Promise<void> {
  const reviewed = await reviewGame(ui.player, record);
  await ui.open(new ReviewScreen(ui, reviewed));
  const place = step === undefined ? undefined : placeAt(record, step);
  if (watching) await ui.open(new ReplayScreen(ui, reviewed, place));
}

/** Given a step, it goes straight to that place of the replay. */
export async function openReviewOf(ui: Ui, id = '', step?: number): Promise<void> {
  const record = await findRecord(ui.player, id);
  if (!record) throw new UserFacingError(NO_SUCH_GAME);
  if (step === undefined) return openReview(ui, record);
  await ui.open(new ReplayScreen(ui, await reviewGame(ui.player, record), placeAt(record, step)));
}

const INDENT = 4;

/** Its heading, its text and a gap. */
const rowsFor = ({ text }: Note, width: number) => wrap(text, width - INDENT).length + 2;

/** The moments of a game that are worth learning from. Each opens the replay at its place. */
class ReviewScreen implements Screen {
  readonly #ui: Ui;
  readonly #reviewed: ReviewedGame;
  #index: number;

  constructor(ui: Ui, reviewed: ReviewedGame) {
    this.#ui = ui;
    this.#reviewed = reviewed;
    this.#index = openingMoment(reviewed);
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const { muted } = look.colours;
    const { title, byline, review, summary, moments } = this.#reviewed;
    const see = { keys: 'Enter', does: 'see the moment', press: () => this.key('enter') };
    const watch = { keys: 'W', does: 'watch', press: () => this.key('w') };
    const figures = { keys: 'F', does: 'figures', press: () => this.key('f') };
    const keys = [...(moments.length > 0 ? [see] : []), watch, figures];
    let space = below(startPage(canvas, this.#ui, { title, width: 96, height: 30, keys }), 1);
    if (byline) space = below(space, drawParagraph(canvas, space, byline, { fg: muted }));
    space = below(space, drawParagraph(canvas, space, review.headline) + 1);

    if (moments.length > 0) {
      canvas.text(space.x, space.y, MOMENTS_HEADING, { bold: true });
      space = below(space, 1);
    }
    const end = clockTime(summary.timeMs);
    canvas.text(space.x, space.y, '0:00', { fg: muted });
    const line = { ...space, x: space.x + 5, width: space.width - 6 - end.length };
    drawTimeline(canvas, look, line, this.#reviewed);
    canvas.text(space.x + space.width - end.length, space.y, end, { fg: muted });
    space = below(space, 2);

    const footerRows = Math.max(0, space.height - 2 * moments.length);
    const footer = this.#footer(space.width).slice(0, footerRows);
    const rows = this.#drawMoments(canvas, { ...space, height: space.height - footer.length });
    footer.forEach((text, row) => {
      canvas.text(space.x, space.y + rows + row, text, { fg: muted });
    });
  }

  key(key: string): unknown {
    const { moments, review } = this.#reviewed;
    if (key === 'f') return this.#ui.open(new FiguresScreen(this.#ui, review));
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
      const later = sum(moments.slice(index + 1).map((each) => rowsFor(each, rest.width)));
      const evenShare = Math.floor(rest.height / (moments.length - index));
      const share = Math.max(evenShare, rest.height - later);
      const heading = ` ${index + 1}. ${moment.title}, at ${clockTime(moment.atMs)} `;
      const style = { fg: toneColour(look, moment.tone), bg: look.colours.panel, bold: true };
      canvas.text(rest.x, rest.y, heading, index === this.#index ? look.focus : style);
      const height = Math.max(1, share - 2);
      const body = { x: rest.x + INDENT, y: rest.y + 1, width: rest.width - INDENT, height };
      const rows = drawParagraph(canvas, body, moment.text) + 1;
      canvas.hotspot({ ...rest, height: rows }, () => this.#watch(moment));
      rest = below(rest, Math.min(share, rows + 1));
    });
    return rest.y - space.y;
  }
}
