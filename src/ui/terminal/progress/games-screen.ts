import { messageOf } from '../../../core/result.ts';
import type { Category, Summary } from '../../../games/summary.ts';
import { GameTable } from '../../../history/game-table.ts';
import { forgetGames } from '../../../history/own-games.ts';
import { NO_GAMES_YET } from '../../../history/statistics.ts';
import {
  deleteQuestion,
  listGames,
  NO_MATCH,
  narrowTable,
  OUTCOME_FILTERS,
  PAST_GAMES,
  playerOf,
  WHOSE_FILTERS,
  whenPlayed,
} from '../../shared/progress/game-rows.ts';
import { tableLines } from '../../shared/table-lines.ts';
import { describeCategory, describeResult, levelOfGame } from '../../shared/words.ts';
import { Confirmation } from '../confirmation.ts';
import type { Canvas } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { fitted } from '../draw/text-width.ts';
import { below, drawKeyRow, drawParagraph } from '../draw/widgets.ts';
import { drawOutOfReach } from '../screens/out-of-reach.ts';
import { PAGE, startPage } from '../screens/page.ts';
import { openReviewOf } from '../screens/review.ts';
import type { Screen, Ui } from '../ui.ts';

const MOST_LISTED = 500;

/** The table of games, to sort, filter, review and delete. */
export class GamesScreen implements Screen {
  readonly #ui: Ui;
  readonly #levels: { label: string; value?: Category }[];
  readonly #menu = new Menu([], { compact: true });
  readonly #confirmation: Confirmation;
  /** How often each key that steps through choices has been pressed. */
  readonly #presses = { l: 0, r: 0, p: 0, o: 0 };
  #sorts = [
    { label: 'Newest', value: 'startedAt' },
    { label: 'Quickest', value: 'scoreMs' },
  ];
  #games: Summary[] = [];
  #headings = '';
  #problem = '';

  /** A level that is given can be chosen in place of all of them. */
  constructor(ui: Ui, level?: Category) {
    this.#ui = ui;
    const only = level
      ? [{ label: describeCategory({ ...level, variant: '' }), value: level }]
      : [];
    this.#levels = [{ label: 'All levels' }, ...only];
    this.#confirmation = new Confirmation(ui);
  }

  async shown(): Promise<void> {
    const table = await GameTable.load();
    const { l, r, p, o } = this.#chosen;
    const query = {
      ...l.value,
      outcome: r.value,
      whose: p.value,
      sort: o.value,
      limit: MOST_LISTED,
    };
    const games = await this.#ui.player.guard
      .need((history) => listGames(table, history, query))
      .catch(messageOf);
    this.#problem = typeof games === 'string' ? games : '';
    if (typeof games === 'string') return;
    this.#games = games;
    this.#sorts = [
      ...this.#sorts.slice(0, 2),
      ...table.columns.map(({ key, label }) => ({ label: `By ${label}`, value: key })),
      { label: 'By player', value: 'player' },
    ];
    this.#layOut(table);
  }

  escape(): unknown {
    return this.#confirmation.isAsking ? this.#confirmation.cancel() : this.#ui.back();
  }

  closed(): void {
    this.#confirmation.cancel();
  }

  draw(canvas: Canvas): void {
    const ui = this.#ui;
    if (this.#problem) {
      drawOutOfReach(canvas, ui, {
        title: PAST_GAMES,
        problem: this.#problem,
        retry: () => this.shown(),
      });
      return;
    }
    const keys = [
      { keys: 'Enter', does: 'review' },
      { keys: 'D', does: 'delete', press: () => this.key('d') },
    ];
    const { length } = this.#games;
    const title =
      length < MOST_LISTED ? PAST_GAMES : `${PAST_GAMES}: the first ${length} in this order`;
    const space = startPage(canvas, ui, { title, height: 40, keys });
    const choices = Object.entries(this.#chosen).map(([key, { label }]) => ({
      keys: key.toUpperCase(),
      does: label,
      press: () => this.key(key),
    }));
    drawKeyRow(canvas, ui.look, space.y + 1, choices);
    const game = this.#games.at(this.#menu.index);
    if (!game) return void drawParagraph(canvas, below(space, 3), this.#whyEmpty);
    const muted = { fg: ui.look.colours.muted };
    canvas.text(space.x + 3, space.y + 3, this.#headings, muted);
    this.#menu.draw(canvas, ui.look, { ...below(space, 4), height: space.height - 7 });
    const about = [whenPlayed(game), levelOfGame(game), describeResult(game), playerOf(game)];
    drawParagraph(canvas, below(space, space.height - 2), about.filter(Boolean).join(' · '), muted);
  }

  key(key: string): unknown {
    if (this.#problem) return key === 'enter' && this.shown();
    const game = this.#games.at(this.#menu.index);
    if (game && (key === 'd' || key === 'delete')) {
      return this.#confirmation.press(game.id, deleteQuestion(game), () => this.#delete(game));
    }
    this.#confirmation.cancel();
    if (key !== 'l' && key !== 'r' && key !== 'p' && key !== 'o') return this.#menu.key(key);
    this.#presses[key]++;
    this.#menu.index = 0;
    return this.shown();
  }

  get #chosen() {
    const { l, r, p, o } = this.#presses;
    const among = <T>(choices: readonly T[], presses: number) => choices[presses % choices.length];
    return {
      l: among(this.#levels, l),
      r: among<(typeof OUTCOME_FILTERS)[number]>(OUTCOME_FILTERS, r),
      p: among<(typeof WHOSE_FILTERS)[number]>(WHOSE_FILTERS, p),
      o: among(this.#sorts, o),
    };
  }

  get #whyEmpty(): string {
    const { l, r, p } = this.#chosen;
    return l.value || r.value || p.value ? NO_MATCH : NO_GAMES_YET;
  }

  #layOut(table: GameTable): void {
    const [first, ...lines] = tableLines(narrowTable(table, this.#games));
    this.#headings = fitted(first, PAGE.width - 3);
    this.#menu.items = this.#games.map(({ id }, index) => ({
      label: fitted(lines[index], PAGE.width - 3),
      choose: () => openReviewOf(this.#ui, id),
    }));
    this.#menu.index = Math.max(0, Math.min(this.#menu.index, lines.length - 1));
  }

  async #delete({ id }: Summary): Promise<void> {
    await this.#ui.player.guard.need((history) => forgetGames(history, [id]));
    await this.shown();
  }
}
