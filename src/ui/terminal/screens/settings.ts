import { clamp } from '../../../core/numbers.ts';
import { messageOf } from '../../../core/result.ts';
import {
  parseSetting,
  RESET_ALL,
  RESET_QUESTION,
  SETTINGS,
  SETTINGS_NOTE,
  SETTINGS_UNKNOWN,
  type SettingKey,
  settingGroupsIn,
  settingKeysIn,
  showAllowed,
  showValue,
  stepValue,
} from '../../../session/settings.ts';
import { SecondPress } from '../../shared/second-press.ts';
import type { Canvas, Rect } from '../draw/canvas.ts';
import { HeldKey } from '../held-key.ts';
import type { Screen, Ui } from '../ui.ts';
import { FormScreen } from './form.ts';
import { startPage } from './page.ts';

const KEYS = settingKeysIn('terminal');
const ROWS = settingGroupsIn('terminal').flatMap(({ title, keys }) => [
  { title },
  ...keys.map((key) => ({ key })),
]);
const VALUE_COLUMN = 22;
const DEFAULT_COLUMN = 36;

export class SettingsScreen implements Screen {
  readonly #ui: Ui;
  readonly #secondPress: SecondPress;
  readonly #heldKey = new HeldKey();
  #key = KEYS[0];

  constructor(ui: Ui) {
    this.#ui = ui;
    this.#secondPress = new SecondPress(ui.player.notices);
  }

  shown(): unknown {
    const { player } = this.#ui;
    return player.knowsSettings || player.loadSettings();
  }

  closed(): void {
    this.#secondPress.cancel();
  }

  draw(canvas: Canvas): void {
    const { look, player } = this.#ui;
    const { muted } = look.colours;
    const keys = [
      { keys: '←→', does: 'change' },
      { keys: 'D', does: 'default', press: () => this.key('d') },
      { keys: 'R', does: 'reset all', press: () => this.key('r') },
    ];
    const title = 'Settings';
    const page = startPage(canvas, this.#ui, { title, width: 58, height: ROWS.length + 4, keys });
    const note = player.knowsSettings ? SETTINGS_NOTE : SETTINGS_UNKNOWN;
    canvas.text(page.x + title.length + 2, page.y, note, { fg: muted });

    const shown = page.height - 3;
    const focus = ROWS.findIndex((row) => 'key' in row && row.key === this.#key);
    const top = clamp(focus - Math.floor(shown / 2), 0, ROWS.length - shown);
    ROWS.slice(top, top + shown).forEach((row, index) => {
      const rect = { ...page, y: page.y + 2 + index, height: 1 };
      if ('key' in row) this.#drawSetting(canvas, rect, row.key);
      else canvas.text(rect.x, rect.y, row.title, { bold: true });
    });
    canvas.centred(canvas, page.y + page.height - 1, SETTINGS[this.#key].help, { fg: muted });
  }

  key(key: string): unknown {
    const { player } = this.#ui;
    if (key === 'r' && this.#secondPress.pending)
      return this.#heldKey.unlessHeld(() => this.#ui.enqueue(() => this.#resetAll()));
    if (key === 'r') return this.#resetAll();
    this.#secondPress.cancel();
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

  async #resetAll(): Promise<void> {
    if (this.#secondPress.confirms('reset', RESET_QUESTION))
      await this.#ui.player.changeSettings(RESET_ALL);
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
    return ui.open(
      new FormScreen(ui, {
        title: SETTINGS[key].label,
        intro: `${SETTINGS[key].help} From ${showAllowed(SETTINGS[key])}.`,
        fields: [{ label: 'Value', value: `${ui.player.settings[key]}` }],
        async submit([typed]) {
          // A bad value keeps the form open. A good one is stored as it closes.
          parseSetting(key, typed);
          await ui.back();
        },
        async closed([typed]) {
          try {
            const value = parseSetting(key, typed);
            if (value !== ui.player.settings[key]) await ui.player.changeSettings({ [key]: value });
          } catch (error) {
            ui.player.notices.say(`Nothing was changed: ${messageOf(error)}`);
          }
        },
      }),
    );
  }
}
