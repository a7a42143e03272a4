import { expect, test } from 'vitest';
import { SETTINGS } from '../../../src/session/settings.ts';
import { settingKeysIn } from '../../../src/session/settings-screen.ts';
import { Menu } from '../../../src/ui/terminal/draw/menu.ts';

const itemsOf = (...labels: string[]) => labels.map((label) => ({ label, choose: () => label }));

test('the focus follows its item when others come, and goes to a new first one', () => {
  const menu = new Menu(itemsOf('New room', 'Account'));
  menu.key('down');
  menu.offer(itemsOf('New room', 'Ratings', 'Account'));
  expect(menu.key('enter')).toBe('Account');
  menu.offer(itemsOf('Continue', 'New room', 'Account'));
  expect(menu.key('enter')).toBe('Continue');
});

test("each setting's help fits its one line of 80 columns", () => {
  const helps = settingKeysIn('terminal').map((key) => SETTINGS[key].help);
  expect(helps.filter(({ length }) => length > 80)).toEqual([]);
});
