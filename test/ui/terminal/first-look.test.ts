import { expect, test } from 'vitest';
import { KEY, Terminal } from '../../support/terminal.ts';

test("Set's help shows a set and three cards that are none, and scrolls past them", async () => {
  const terminal = new Terminal(['set'], { env: { LC_ALL: 'C' } });
  await terminal.clickOn('How to play');
  await terminal.waitFor(/A set: everything differs\. +Not a set: two/);
  await terminal.waitFor(/\(#+\)/);
  expect(terminal.text).toMatch(/<\/+>/);
  terminal.type(KEY.down.repeat(10));
  await terminal.waitFor('Click a card');
});
