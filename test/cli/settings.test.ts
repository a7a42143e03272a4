import { expect, test } from 'vitest';
import { SETTING_KEYS, settingsFrom } from '../../src/session/settings.ts';
import { parseSetting, parseSettingKey } from '../../src/session/settings-screen.ts';
import { freshHome, run } from '../support/command.ts';

const settings = (home: string, ...args: string[]) => run(['settings', ...args], { home });
const stored = async (home: string) => JSON.parse((await settings(home, '--json')).stdout);

test('a change lasts, and is listed beside its default', async () => {
  const home = freshHome();
  expect((await settings(home, 'set.hints')).stdout).toBe('5\n');
  await settings(home, 'set.penalty', '10');
  expect((await settings(home, 'set.penalty')).stdout).toBe('10\n');
  const { stdout } = await settings(home);
  expect(stdout).toMatch(/set\.penalty\s+10 s\s+3 s\s+0 to 60 s/);
  for (const key of SETTING_KEYS) expect(stdout).toContain(key);
});

test('one setting is reset, or all of them', async () => {
  const home = freshHome();
  const defaults = settingsFrom({});
  await settings(home, 'set.hints', '0');
  await settings(home, 'animations', 'off');
  await settings(home, 'set.hints', '--reset');
  expect(await stored(home)).toEqual({ ...defaults, animations: false });
  await settings(home, '--reset');
  expect(await stored(home)).toEqual(defaults);
});

test.each([
  ['set.hints', '100', '0 to 99'],
  ['set.hints', '-1', '0 to 99'],
  ['set.hints', '2.5', '0 to 99'],
  ['set.hardLimit', '0', '1 to 600 s'],
  ['theme', 'pink', 'auto, dark or light'],
  ['set.hint', '1', 'There is no setting'],
])('%s %s is refused', (key, value, allowed) => {
  expect(() => parseSetting(parseSettingKey(key), value)).toThrow(allowed);
});

test('a value that is refused changes nothing', async () => {
  const home = freshHome();
  // A negative number could be taken for a flag.
  expect(await settings(home, 'set.hints', '-1')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('0 to 99'),
  });
  expect(await stored(home)).toEqual(settingsFrom({}));
});
