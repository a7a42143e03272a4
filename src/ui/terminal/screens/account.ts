import { messageOf } from '../../../core/result.ts';
import { type AccountAction, accountMenu } from '../../shared/account-menu.ts';
import type { Canvas } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { below, drawParagraph } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { FormScreen } from './form.ts';
import { startPage } from './page.ts';

/** Joining a leaderboard, and looking after one's account there. */
export class AccountScreen implements Screen {
  readonly #ui: Ui;
  readonly #afterJoining: Screen | undefined;
  readonly #menu = new Menu();
  #summary = 'Loading…';
  #outcome = '';

  constructor(ui: Ui, afterJoining?: Screen) {
    this.#ui = ui;
    this.#afterJoining = afterJoining;
  }

  shown(): void {
    void this.#load();
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    let space = below(
      startPage(canvas, this.#ui, { title: 'Your account', width: 60, height: 20 }),
      2,
    );
    space = below(space, drawParagraph(canvas, space, this.#summary) + 1);
    const done = { fg: look.colours.good, bold: true };
    if (this.#outcome) space = below(space, drawParagraph(canvas, space, this.#outcome, done) + 1);
    this.#menu.draw(canvas, look, space);
  }

  key(key: string): unknown {
    return this.#menu.key(key);
  }

  async #load(): Promise<void> {
    try {
      const { summary, actions } = await accountMenu(this.#ui.leaderboard);
      this.#summary = summary;
      this.#menu.offer(
        actions.map((action) => ({ label: action.label, choose: () => this.#ask(action) })),
      );
    } catch (error) {
      this.#summary = messageOf(error);
    }
    this.#ui.redraw();
  }

  async #ask({ label, fields, help, warning, run }: AccountAction): Promise<void> {
    const ui = this.#ui;
    if (fields.length === 0 && !warning) {
      this.#outcome = await run([]);
      return;
    }
    const submit = async (values: string[]) => {
      this.#outcome = await run(values);
      await ui.back();
      if (!this.#afterJoining) return;
      ui.player.notices.say(this.#outcome);
      await ui.back();
      await ui.open(this.#afterJoining);
    };
    await ui.open(new FormScreen(ui, { title: label, intro: warning ?? help, fields, submit }));
  }
}
