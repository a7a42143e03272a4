import { expect, test } from 'vitest';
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
