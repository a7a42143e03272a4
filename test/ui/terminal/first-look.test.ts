import { expect, test } from 'vitest';
import { KEY, Terminal } from '../../support/terminal.ts';

test('the levels fit 80×24 under their headings, with a suggested start', async () => {
  const terminal = new Terminal(['mines']);
  await terminal.waitFor(/Standard +› Easy .* Start here/);
  await terminal.waitFor(/Classic +Beginner.*Quick +Tiny.*More +Custom.*Settings/s);
});

test("Set's help shows a set and three cards that are none, and scrolls past them", async () => {
  const terminal = new Terminal(['set'], { env: { LC_ALL: 'C' } });
  await terminal.clickOn('How to play');
  await terminal.waitFor(/A set: everything differs\. +Not a set: two/);
  await terminal.waitFor(/\(#+\)/);
  expect(terminal.text).toMatch(/<\/+>/);
  terminal.type(KEY.down.repeat(10));
  await terminal.waitFor('Click a card');
});
