import { messageOf } from '../../../core/result.ts';
import type { Report } from '../../../online/membership.ts';
import {
  type AccountAction,
  accountMenu,
  PHRASE_ADVICE,
  PHRASE_WRITTEN,
} from '../../shared/account-menu.ts';
import type { Canvas, Style } from '../draw/canvas.ts';
import { Menu } from '../draw/menu.ts';
import { below, drawParagraph } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { FormScreen, textForm } from './form.ts';
import { startPage } from './page.ts';

const WHY_NO_RANKINGS = 'Rankings come from a leaderboard, and this device is on none.';

/** Joining a leaderboard, and looking after one's account there. */
export class AccountScreen implements Screen {
  readonly #ui: Ui;
  readonly #afterJoining: Screen | undefined;
  readonly #menu = new Menu();
  #summary = '';
  #problem = '';
  #outcome = '';
  #loads = 0;

  constructor(ui: Ui, afterJoining?: Screen) {
    this.#ui = ui;
    this.#afterJoining = afterJoining;
  }

  shown(): void {
    void this.#load();
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const retry = { keys: 'R', does: 'try again', press: () => this.shown() };
    const keys = [
      { keys: '↑↓', does: 'choose' },
      { keys: 'Enter', does: 'confirm' },
      ...(this.#problem ? [retry] : []),
    ];
    const page = { title: this.#afterJoining ? 'Rankings' : 'Your account', keys };
    let space = below(startPage(canvas, this.#ui, page), 2);
    const paragraphs: [string, Style][] = [
      [this.#outcome, { fg: look.colours.good, bold: true }],
      [this.#afterJoining ? WHY_NO_RANKINGS : '', { bold: true }],
      [this.#summary, {}],
      [this.#problem, { fg: look.colours.bad }],
    ];
    for (const [text, style] of paragraphs) {
      if (text) space = below(space, drawParagraph(canvas, space, text, style) + 1);
    }
    this.#menu.draw(canvas, look, space);
  }

  key(key: string): unknown {
    return key === 'r' && this.#problem ? this.shown() : this.#menu.key(key);
  }

  /** The old menu goes at once, since it may offer what is no longer there. */
  async #load(): Promise<void> {
    const load = ++this.#loads;
    this.#summary = 'Loading…';
    this.#problem = '';
    this.#menu.items = [];
    const menu = await accountMenu(this.#ui.leaderboard).catch((error: unknown) => ({
      summary: '',
      trouble: messageOf(error),
      phrase: undefined,
      actions: [],
    }));
    if (load !== this.#loads) return;
    this.#summary = menu.summary;
    this.#problem = menu.trouble ?? '';
    const items = menu.actions.map((action) => ({
      label: action.label,
      choose: () => this.#ask(action),
    }));
    const { phrase } = menu;
    if (phrase) {
      const choose = () => this.#ui.open(phraseScreen(this.#ui, '', phrase));
      items.unshift({ label: 'Write down your new recovery phrase', choose });
    }
    this.#menu.offer(items);
    this.#ui.redraw();
  }

  async #ask({ label, fields, help, warning, run }: AccountAction): Promise<void> {
    this.#outcome = '';
    if (warning !== undefined) {
      const goOn = async () => {
        const report = await run([]);
        await this.#ui.back();
        await this.#tell(report);
      };
      return this.#ui.open(warningScreen(this.#ui, label, warning, goOn));
    }
    // Even a failure may have changed the menu, by telling that this device is signed out.
    if (fields.length === 0) return this.#tell(await run([]).finally(() => this.shown()));
    const form = textForm({ title: label, help, action: 'Confirm', fields, submit: run });
    await this.#ui.open(
      new FormScreen(this.#ui, form, { submitted: (report) => this.#tell(report) }),
    );
  }

  async #tell({ text, phrase }: Report): Promise<void> {
    const ui = this.#ui;
    this.#outcome = text;
    if (this.#afterJoining) {
      await ui.back();
      await ui.open(this.#afterJoining);
      if (!phrase) ui.player.notices.say(text);
    }
    if (phrase) await ui.open(phraseScreen(ui, text, phrase));
  }
}

/** It takes another key than the Enter that opened it, so that a double press does nothing. */
function warningScreen(ui: Ui, title: string, warning: string, goOn: () => unknown): Screen {
  const keys = [{ keys: 'Y', does: 'yes, go on', press: goOn }];
  return {
    key: (key) => key === 'y' && goOn(),
    draw(canvas) {
      const space = below(startPage(canvas, ui, { title, keys }), 2);
      drawParagraph(canvas, space, `${warning} Press Y to go on.`);
    },
  };
}

/** A second Enter or a stray Q cannot take the phrase away, and after Escape the account offers it again. */
function phraseScreen(ui: Ui, outcome: string, phrase: string): Screen {
  const noteWritten = async () => {
    await ui.leaderboard.membership.notePhraseWritten();
    await ui.back();
  };
  const keys = [{ keys: 'Y', does: PHRASE_WRITTEN, press: noteWritten }];
  return {
    usesQ: true,
    key: (key) => key === 'y' && noteWritten(),
    draw(canvas) {
      const { good, accentText } = ui.look.colours;
      let space = below(startPage(canvas, ui, { title: 'Recovery phrase', keys }), 2);
      space = below(space, drawParagraph(canvas, space, PHRASE_ADVICE) + 1);
      space = below(
        space,
        drawParagraph(canvas, space, phrase, { fg: accentText, bold: true }) + 1,
      );
      drawParagraph(canvas, space, outcome, { fg: good });
    },
  };
}
