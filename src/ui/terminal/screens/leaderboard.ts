import { messageOf } from '../../../core/result.ts';
import { exactTime } from '../../../core/words.ts';
import type { RankingChoice } from '../../../protocol/rankings.ts';
import type { Entry, Ranking } from '../../../protocol/wire.ts';
import {
  boardCaption,
  choiceFrom,
  isWatchable,
  NO_ENTRIES,
  type Selector,
  selectorsOf,
} from '../../shared/ranking-menu.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { fitted } from '../draw/text-width.ts';
import { below, drawKeyButton, drawParagraph } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { AccountScreen } from './account.ts';
import { startPage } from './page.ts';
import { openReviewOf } from './review.ts';

const SELECTORS_WIDTH = 19;

const entryLabel = ({ rank, scoreMs }: Entry) =>
  `${`${rank}`.padStart(4)} ${exactTime(scoreMs).padStart(10)}`;
const keyOf = ({ label }: Selector) => label[0].toLowerCase();

/** The rankings, or for a player who has not joined, the way to join. */
export async function openLeaderboard(ui: Ui): Promise<void> {
  const rankings = new LeaderboardScreen(ui);
  await ui.open((await ui.player.hasJoined()) ? rankings : new AccountScreen(ui, rankings));
}

class LeaderboardScreen implements Screen {
  readonly #ui: Ui;
  readonly #entries = new Menu([], { compact: true });
  #choice: RankingChoice = choiceFrom({});
  #page = 1;
  #ranking: Ranking | undefined;
  #status = '';
  #loads = 0;

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  async shown(): Promise<void> {
    if (await this.#ui.player.hasJoined()) void this.#load();
    else this.#ui.close(this);
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const { accentText, muted } = look.colours;
    const keys = [
      { keys: '←→', does: `page ${this.#page}` },
      ...(isWatchable(this.#choice) ? [{ keys: 'Enter', does: 'review and watch' }] : []),
      { keys: 'A', does: 'account', press: () => this.key('a') },
    ];
    const page = startPage(canvas, this.#ui, { title: 'Leaderboard', width: 76, height: 34, keys });
    canvas.text(page.x, page.y + 1, boardCaption(this.#choice), { fg: muted });
    const body = below(page, 3);
    this.#drawSelectors(canvas, body);

    const list = { ...body, x: body.x + SELECTORS_WIDTH, width: body.width - SELECTORS_WIDTH - 1 };
    if (this.#status) drawParagraph(canvas, list, this.#status);
    else this.#entries.draw(canvas, look, { ...list, height: list.height - 2 });
    const own = this.#ranking?.own;
    if (own) {
      const text = fitted(`You${entryLabel(own)}  ${own.name}`, list.width);
      canvas.text(list.x, list.y + list.height - 1, text, { fg: accentText, bold: true });
    }
  }

  key(key: string): unknown {
    if (key === 'a') return this.#ui.open(new AccountScreen(this.#ui));
    const selector = selectorsOf(this.#choice).find((each) => keyOf(each) === key);
    if (selector) return this.#cycle(selector);
    if (key === 'left' && this.#page > 1) return this.#turnTo(this.#page - 1);
    if (key === 'right' && this.#ranking?.hasMore) return this.#turnTo(this.#page + 1);
    return this.#entries.key(key);
  }

  #drawSelectors(canvas: Canvas, { x, y }: Rect): void {
    selectorsOf(this.#choice).forEach((selector, index) => {
      const chosen = selector.options.find(
        ({ value }) => value === (this.#choice[selector.key] ?? ''),
      );
      const press = () => this.#cycle(selector);
      const button = { keys: keyOf(selector).toUpperCase(), does: selector.label, press };
      drawKeyButton(canvas, this.#ui.look, x, y + index * 3, button);
      canvas.text(x + 4, y + index * 3 + 1, chosen?.label ?? '', { bold: true });
    });
  }

  #cycle({ key, options }: Selector): void {
    const place = options.findIndex(({ value }) => value === (this.#choice[key] ?? ''));
    const { value } = options[(place + 1) % options.length];
    this.#choice = choiceFrom({ ...this.#choice, [key]: value });
    this.#turnTo(1);
  }

  #turnTo(page: number): void {
    this.#page = page;
    this.#entries.index = 0;
    void this.#load();
  }

  /** Keys go on working meanwhile, so only the latest load may be shown. */
  async #load(): Promise<void> {
    const { leaderboard } = this.#ui;
    const load = ++this.#loads;
    this.#status = 'Loading…';
    this.#ranking = undefined;
    this.#entries.items = [];
    await leaderboard.outbox.send();
    const loaded = await leaderboard.ranking(this.#choice, this.#page).catch(messageOf);
    if (load !== this.#loads) return;
    if (typeof loaded === 'string') this.#status = loaded;
    else {
      this.#ranking = loaded;
      this.#status = loaded.entries.length === 0 ? NO_ENTRIES : '';
      this.#entries.items = loaded.entries.map((entry) => ({
        label: entryLabel(entry),
        detail: entry.name,
        choose: () => openReviewOf(this.#ui, entry.id),
      }));
    }
    this.#ui.redraw();
  }
}
