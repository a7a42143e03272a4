import { messageOf } from '../../../core/result.ts';
import { exactTime } from '../../../core/words.ts';
import { signedOutText } from '../../../online/membership.ts';
import { type RankingChoice, sameBoard } from '../../../protocol/rankings.ts';
import type { Entry, Ranking } from '../../../protocol/wire.ts';
import {
  boardCaption,
  choiceFrom,
  emptyPageText,
  isWatchable,
  rankingsToOffer,
  type Selector,
  selectorsOf,
} from '../../shared/ranking-menu.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { fitted } from '../draw/text-width.ts';
import { below, drawKeyButton, drawParagraph, type KeyButton } from '../draw/widgets.ts';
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
  const hasRankings = await ui.leaderboard.hasRankings().catch(() => false);
  await ui.open(hasRankings ? rankings : new AccountScreen(ui, rankings));
}

class LeaderboardScreen implements Screen {
  readonly #ui: Ui;
  readonly #entries = new Menu([], { compact: true });
  #choice: RankingChoice = choiceFrom({});
  /** Until it is, the screen turns to the first ranking that has entries. */
  #isChosen = false;
  #offered: RankingChoice[] = [];
  #page = 1;
  #ranking: Ranking | undefined;
  #status = '';
  #hasFailed = false;
  #signedOut: string | undefined;
  #loads = 0;

  constructor(ui: Ui) {
    this.#ui = ui;
  }

  async shown(): Promise<void> {
    this.#offered = [];
    // A history that fails is reported by the load.
    if (await this.#ui.leaderboard.hasRankings().catch(() => true)) void this.#load();
    else this.#ui.close(this);
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const { accentText, muted, bad } = look.colours;
    const keys = this.#keys();
    const page = startPage(canvas, this.#ui, { title: 'Leaderboard', height: 34, keys });
    canvas.text(page.x, page.y + 1, boardCaption(this.#choice), { fg: muted });
    let body = below(page, 3);
    if (this.#signedOut)
      body = below(body, drawParagraph(canvas, body, this.#signedOut, { fg: bad }) + 1);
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
    if (key === 'r' && this.#hasFailed) return void this.#load();
    if (key === 'n') return this.#showNext();
    const selector = selectorsOf(this.#choice).find((each) => keyOf(each) === key);
    if (selector) return this.#cycle(selector);
    if (key === 'left' && this.#page > 1) return this.#turnTo(this.#page - 1);
    if (key === 'right' && this.#ranking?.hasMore) return this.#turnTo(this.#page + 1);
    return this.#entries.key(key);
  }

  #keys(): KeyButton[] {
    const button = (key: string, does: string) => ({
      keys: key.toUpperCase(),
      does,
      press: () => this.key(key),
    });
    const account = button('a', this.#signedOut ? 'join or link' : 'account');
    if (this.#hasFailed) return [button('r', 'try again'), account];
    return [
      { keys: '←→', does: `page ${this.#page}` },
      ...(isWatchable(this.#choice) ? [{ keys: 'Enter', does: 'review' }] : []),
      ...(this.#offered.length > 0 ? [button('n', 'next ranking')] : []),
      account,
    ];
  }

  #drawSelectors(canvas: Canvas, { x, y, height }: Rect): void {
    const selectors = selectorsOf(this.#choice);
    const pitch = height >= selectors.length * 3 - 1 ? 3 : 2;
    selectors.forEach((selector, index) => {
      const chosen = selector.options.find(
        ({ value }) => value === (this.#choice[selector.key] ?? ''),
      );
      const press = () => this.#cycle(selector);
      const button = { keys: keyOf(selector).toUpperCase(), does: selector.label, press };
      drawKeyButton(canvas, this.#ui.look, x, y + index * pitch, button);
      canvas.text(x + 4, y + index * pitch + 1, chosen?.label ?? '', { bold: true });
    });
  }

  #cycle({ key, options }: Selector): void {
    const place = options.findIndex(({ value }) => value === (this.#choice[key] ?? ''));
    const { value } = options[(place + 1) % options.length];
    this.#choose(choiceFrom({ ...this.#choice, [key]: value }));
  }

  /** Of those that have entries. */
  #showNext(): void {
    const place = this.#offered.findIndex((each) => sameBoard(each, this.#choice));
    this.#choose(this.#offered[(place + 1) % this.#offered.length] ?? this.#choice);
  }

  #choose(choice: RankingChoice): void {
    this.#choice = choice;
    this.#isChosen = true;
    this.#turnTo(1);
  }

  #turnTo(page: number): void {
    this.#page = page;
    this.#entries.index = 0;
    void this.#load();
  }

  async #fetch(): Promise<Ranking> {
    const { leaderboard } = this.#ui;
    if (this.#offered.length === 0) this.#offered = await rankingsToOffer(leaderboard);
    if (!this.#isChosen) this.#choice = this.#offered[0] ?? this.#choice;
    this.#isChosen ||= this.#offered.length > 0;
    return leaderboard.ranking(this.#choice, this.#page);
  }

  /** Keys go on working meanwhile, so only the latest load may be shown. */
  async #load(): Promise<void> {
    const { leaderboard } = this.#ui;
    const load = ++this.#loads;
    this.#status = 'Loading…';
    this.#hasFailed = false;
    this.#ranking = undefined;
    this.#entries.items = [];
    const loaded = await this.#fetch().catch(messageOf);
    const lost = await leaderboard.membership.signedOutOf().catch(() => undefined);
    if (load !== this.#loads) return;
    this.#signedOut = lost && signedOutText(lost);
    this.#hasFailed = typeof loaded === 'string';
    if (typeof loaded === 'string') this.#status = loaded;
    else {
      this.#ranking = loaded;
      this.#status = loaded.entries.length === 0 ? emptyPageText(this.#page) : '';
      this.#entries.items = loaded.entries.map((entry) => ({
        label: entryLabel(entry),
        detail: entry.name,
        choose: () => openReviewOf(this.#ui, entry.id),
      }));
    }
    this.#ui.redraw();
  }
}
