import { clamp } from '../../../core/numbers.ts';
import { messageOf } from '../../../core/result.ts';
import { SETTINGS, type SettingKey } from '../../../session/settings.ts';
import {
  parseSetting,
  RESET_ALL,
  RESET_QUESTION,
  SETTINGS_NOTE,
  SETTINGS_UNKNOWN,
  settingGroupsIn,
  settingKeysIn,
  showAllowed,
  showValue,
  stepValue,
} from '../../../session/settings-screen.ts';
import { Confirmation } from '../confirmation.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import type { Screen, Ui } from '../ui.ts';
import { FormScreen, textForm } from './form.ts';
import { startPage } from './page.ts';

const KEYS = settingKeysIn('terminal');
const ROWS = settingGroupsIn('terminal').flatMap(({ title, keys }) => [
  { title },
  ...keys.map((key) => ({ key })),
]);
/** The heading and the help, each with a gap. */
const ROWS_AROUND = 4;
const VALUE_COLUMN = 22;
const DEFAULT_COLUMN = 36;

export class SettingsScreen implements Screen {
  readonly #ui: Ui;
  readonly #confirmation: Confirmation;
  #key = KEYS[0];

  constructor(ui: Ui) {
    this.#ui = ui;
    this.#confirmation = new Confirmation(ui);
  }

  shown(): unknown {
    const { player } = this.#ui;
    return player.knowsSettings || player.loadSettings();
  }

  closed(): void {
    this.#confirmation.cancel();
  }

  draw(canvas: Canvas): void {
    const { look, player } = this.#ui;
    const { muted } = look.colours;
    const keys = [
      { keys: '←→', does: 'change' },
      { keys: 'D', does: 'default', press: () => this.key('d') },
      { keys: 'R', does: 'reset all', press: () => this.key('r') },
    ];
    const note = player.knowsSettings ? SETTINGS_NOTE : SETTINGS_UNKNOWN;
    const height = ROWS.length + ROWS_AROUND;
    const page = startPage(canvas, this.#ui, { title: 'Settings', note, height, keys });
    const shown = page.height - ROWS_AROUND;
    const focus = ROWS.findIndex((row) => 'key' in row && row.key === this.#key);
    const top = clamp(focus - Math.floor(shown / 2), 0, ROWS.length - shown);
    ROWS.slice(top, top + shown).forEach((row, index) => {
      const rect = { ...page, y: page.y + 2 + index, height: 1 };
      if ('key' in row) this.#drawSetting(canvas, rect, row.key);
      else canvas.text(rect.x, rect.y, row.title, { bold: true });
    });
    const edge = page.x + page.width;
    if (top > 0) canvas.put(edge, page.y + 2, '↑', { fg: muted });
    if (top + shown < ROWS.length) canvas.put(edge, page.y + 1 + shown, '↓', { fg: muted });
    canvas.centred(canvas, page.y + page.height - 1, SETTINGS[this.#key].help, { fg: muted });
  }

  key(key: string): unknown {
    const { player } = this.#ui;
    if (key === 'r')
      return this.#confirmation.press('reset', RESET_QUESTION, () =>
        player.changeSettings(RESET_ALL),
      );
    this.#confirmation.cancel();
    if (key === 'd') return player.changeSettings({ [this.#key]: null });
    if (key === 'left' || key === 'right') return this.#step(key === 'left' ? -1 : 1);
    if (key === 'enter' || key === 'space')
      return SETTINGS[this.#key].range ? this.#type() : this.#step(1);
    if (key === 'up' || key === 'down') {
      const next = KEYS.indexOf(this.#key) + (key === 'up' ? -1 : 1);
      this.#key = KEYS.at(next) ?? KEYS[0];
    }
    return undefined;
  }

  #drawSetting(canvas: Canvas, rect: Rect, key: SettingKey): void {
    const { look, player } = this.#ui;
    const setting = SETTINGS[key];
    const focused = key === this.#key;
    const style = focused ? look.focus : { bg: look.colours.panel };
    const value = showValue(setting, player.settings[key]);
    const quiet = { ...style, bold: false, fg: focused ? look.focus.fg : look.colours.muted };
    canvas.fill(rect, style);
    canvas.text(rect.x + 2, rect.y, setting.label, style);
    const shown = focused ? `‹ ${value} ›` : `  ${value}`;
    const usual = `default ${showValue(setting, setting.default)}`;
    canvas.text(rect.x + VALUE_COLUMN, rect.y, shown, { ...style, bold: true });
    canvas.text(rect.x + DEFAULT_COLUMN, rect.y, usual, quiet);
    canvas.hotspot(rect, () => {
      this.#key = key;
      return focused ? this.key('enter') : undefined;
    });
  }

  #step(direction: 1 | -1): Promise<unknown> {
    const { player } = this.#ui;
    const key = this.#key;
    const value = stepValue(SETTINGS[key], player.settings[key], direction);
    return player.changeSettings({ [key]: value });
  }

  #type(): Promise<void> {
    const ui = this.#ui;
    const key = this.#key;
    const form = textForm({
      title: SETTINGS[key].label,
      help: `${SETTINGS[key].help} From ${showAllowed(SETTINGS[key])}.`,
      action: 'Save',
      fields: [{ label: 'Value', value: `${ui.player.settings[key]}` }],
      submit: ([typed]) => parseSetting(key, typed, SETTINGS[key].label),
    });
    // The value is stored as the form closes, so that going back keeps it too.
    const closed = async () => {
      try {
        const value = await form.submit();
        if (value !== ui.player.settings[key]) await ui.player.changeSettings({ [key]: value });
      } catch (error) {
        ui.player.notices.say(`Nothing was changed: ${messageOf(error)}`);
      }
    };
    return ui.open(new FormScreen(ui, form, { closed }));
  }
}
