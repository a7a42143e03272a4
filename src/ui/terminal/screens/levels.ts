import { parseBoard } from '../../../games/mines/parse-board.ts';
import { definitionOf, type GameId } from '../../../games/registry.ts';
import { rankingRulesOf } from '../../../protocol/rankings.ts';
import type { GameRequest } from '../../../session/game-session.ts';
import { dailyRequest, launched, levelChoices, requestFor } from '../../../session/requests.ts';
import { DAILY, levelName, REFEREED, refereedSwitch } from '../../shared/words.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { drawLettering } from '../draw/lettering.ts';
import { Menu } from '../draw/menu.ts';
import { drawCardRow } from '../set/card.ts';
import type { Screen, Ui } from '../ui.ts';
import { FormScreen } from './form.ts';
import { HelpScreen } from './help.ts';
import { continueItems } from './saves.ts';
import { SettingsScreen } from './settings.ts';
import { StatisticsScreen } from './statistics.ts';
import { drawTitlePage } from './title-page.ts';

/** A set in which every feature differs. */
const TITLE_CARDS = [0, 40, 80];

/** One game's own home screen. */
export class LevelsScreen implements Screen {
  readonly #ui: Ui;
  readonly #game: GameId;
  readonly #menu = new Menu();

  constructor(ui: Ui, game: GameId) {
    this.#ui = ui;
    this.#game = game;
  }

  async shown(): Promise<void> {
    const ui = this.#ui;
    const game = this.#game;
    const saves = (await ui.player.savedGames()).filter((save) => save.game === game);
    const items = continueItems(ui, saves);
    const { refereed } = ui.launch;
    for (const { id, detail } of levelChoices(game, ui.player.settings)) {
      if (refereed && !rankingRulesOf(game).levels.includes(id)) continue;
      items.push({ label: levelName(id), detail, choose: () => this.#start(requestFor(game, id)) });
    }
    if (game === 'mines' && !refereed) {
      const choose = () => ui.open(this.#customBoardForm());
      items.push({ label: 'Custom', detail: 'any size up to 255×255', choose });
    }
    items.push({ ...DAILY, choose: () => this.#start(dailyRequest(game)) });
    items.push({ ...refereedSwitch(refereed), choose: () => this.#switchRefereeing() });
    items.push({ label: 'How to play', choose: () => ui.open(new HelpScreen(ui, game)) });
    items.push({ label: 'Statistics', choose: () => ui.open(new StatisticsScreen(ui, game)) });
    items.push({ label: 'Settings', choose: () => ui.open(new SettingsScreen(ui)) });
    this.#menu.offer(items);
  }

  draw(canvas: Canvas): void {
    const { title, tagline } = definitionOf(this.#game);
    drawTitlePage(canvas, this.#ui, {
      drawTitle: (space) => this.#drawTitle(canvas, space),
      tagline: `${title} · ${tagline}`,
      menu: this.#menu,
      escape: 'back',
    });
  }

  key(key: string): unknown {
    if (key === '?') return this.#ui.open(new HelpScreen(this.#ui, this.#game));
    return key === 'escape' ? this.#ui.back() : this.#menu.key(key);
  }

  async #switchRefereeing(): Promise<void> {
    const { launch, leaderboard } = this.#ui;
    await leaderboard.membership.connection();
    launch.refereed = !launch.refereed;
    await this.shown();
    this.#menu.index = this.#menu.items.findIndex(({ label }) => label === REFEREED.label);
  }

  #drawTitle(canvas: Canvas, space: Rect): number {
    if (this.#game === 'set') return drawCardRow(canvas, this.#ui, space, TITLE_CARDS);
    const { look } = this.#ui;
    const [blue, green] = look.colours.numbers;
    return drawLettering(canvas, look, space, 'MINESWEEPER', [blue, green]);
  }

  #customBoardForm(): Screen {
    return new FormScreen(this.#ui, {
      title: 'Custom board',
      fields: [
        { label: 'Width', value: '20' },
        { label: 'Height', value: '14' },
        { label: 'Mines', value: '50' },
      ],
      submit: async ([width, height, mines]) => {
        const board = parseBoard(`${width}x${height}`, mines);
        await this.#ui.back();
        await this.#start({ game: 'mines', board });
      },
    });
  }

  async #start(request: GameRequest | undefined): Promise<void> {
    const { player, launch } = this.#ui;
    if (request) await this.#ui.play(await player.start(launched(request, launch)));
  }
}
