import type { Command } from 'commander';
import { InputError, messageOf, UserFacingError } from '../../core/result.ts';
import { SETTINGS, settingsFrom } from '../../session/settings.ts';
import {
  parseSetting,
  parseSettingKey,
  RESET_ALL,
  showValue,
} from '../../session/settings-screen.ts';
import { settingsReport } from '../../ui/prompt/settings.ts';
import { openHistory } from '../open-player.ts';
import { print, printJson } from '../output.ts';

interface Flags {
  reset?: boolean;
  json?: boolean;
}

export function addCommand(program: Command): void {
  program
    .command('settings')
    .description('list the settings, show one, or change one')
    .argument('[key]', 'the setting, such as set.hints')
    .argument('[value]', 'its new value')
    .option('--reset', 'put the setting, or all of them, back to the default')
    .option('--json', 'print the values as JSON')
    .action(async (typedKey: string | undefined, typed: string | undefined, flags: Flags) => {
      const key = typedKey === undefined ? undefined : parseSettingKey(typedKey);
      if (flags.reset && typed !== undefined)
        throw new InputError('Give a value or --reset, not both.');
      const history = openHistory();
      if (flags.reset)
        await history.setPreferences(key ? { [key]: null } : RESET_ALL).catch(notKept);
      if (key && typed !== undefined)
        await history.setPreferences({ [key]: parseSetting(key, typed) }).catch(notKept);

      const settings = settingsFrom(await history.preferences());
      if (flags.json) await printJson(key ? settings[key] : settings);
      else if (!key) await print(...settingsReport(settings));
      // The bare value, with no unit, is what a script wants.
      else await print(showValue({ ...SETTINGS[key], range: undefined }, settings[key]));
    });
}

function notKept(cause: unknown): never {
  throw new UserFacingError(`That change could not be saved: ${messageOf(cause)}.`);
}
