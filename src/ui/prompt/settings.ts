import type { Player } from '../../session/player.ts';
import { SETTING_KEYS, SETTINGS, type SettingKey, type Settings } from '../../session/settings.ts';
import {
  parseSetting,
  RESET_ALL,
  SETTINGS_UNKNOWN,
  settingKeysIn,
  showAllowed,
  showValue,
} from '../../session/settings-screen.ts';
import type { Dialogue } from './dialogue.ts';
import { BACK, choose } from './menu.ts';

export function settingsReport(settings: Settings): string[] {
  const rows = SETTING_KEYS.map((key) => {
    const setting = SETTINGS[key];
    const values = [settings[key], setting.default].map((value) => showValue(setting, value));
    return [key, ...values, showAllowed(setting), setting.help];
  });
  return inColumns([['Setting', 'Value', 'Default', 'Allowed', 'Meaning'], ...rows]);
}

export async function editSettings(dialogue: Dialogue, player: Player): Promise<void> {
  await player.loadSettings();
  if (!player.knowsSettings) dialogue.say(SETTINGS_UNKNOWN);
  for (;;) {
    const settings = settingKeysIn('prompt').map((key) => {
      const setting = SETTINGS[key];
      const detail = `${showValue(setting, player.settings[key])} (default ${showValue(setting, setting.default)})`;
      return { label: setting.label, detail, value: key };
    });
    const chosen = await choose<SettingKey | 'reset' | undefined>(dialogue, 'Setting', [
      ...settings,
      { key: 'r', label: 'Reset all', value: 'reset' },
      BACK,
    ]);
    if (!chosen) return;
    if (chosen === 'reset') await player.changeSettings(RESET_ALL);
    else await editSetting(dialogue, player, chosen);
  }
}

async function editSetting(dialogue: Dialogue, player: Player, key: SettingKey): Promise<unknown> {
  dialogue.say(SETTINGS[key].help);
  for (;;) {
    const answer = await dialogue.ask(`${SETTINGS[key].label} (${showAllowed(SETTINGS[key])})`);
    if (answer === '') return;
    const value = await dialogue.attempt(async () =>
      parseSetting(key, answer, SETTINGS[key].label),
    );
    if (value !== undefined) return player.changeSettings({ [key]: value });
  }
}

/** Lines with their fields lined up. */
function inColumns(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column].length)),
  );
  const padded = rows.map((row) => row.map((field, column) => field.padEnd(widths[column])));
  return padded.map((row) => row.join('  ').trimEnd());
}
