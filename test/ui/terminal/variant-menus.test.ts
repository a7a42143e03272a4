import { expect, test } from 'vitest';
import { KEY, Terminal } from '../../support/terminal.ts';

test('a variant is one step from Set, explained before its first deal only, and left for its levels', async () => {
  const terminal = new Terminal(['set']);
  await terminal.clickOn('Variants');
  await terminal.waitFor(/Gentle +› Junior +27 cards.*Tricky +Quad junior.*Fierce.*Ghost +three/s);
  expect(terminal.text).not.toContain('…');
  terminal.type(KEY.up + KEY.enter);
  await terminal.waitFor('Set: Ghost · three pairs');
  terminal.type(KEY.enter);
  await terminal.waitFor(/Six cards are a\s+ghost.*A ghost! Its pairs.*Enter +start/s);
  expect(terminal.findAll('→')).toHaveLength(3);
  terminal.type(KEY.enter);
  await terminal.waitFor('0:0');
  terminal.type('?');
  await terminal.waitFor('How to play Set: Ghost');
  terminal.type(KEY.enter);
  await terminal.waitFor('Paused · Set, Ghost, ');
  await terminal.clickOn('How to play');
  await terminal.waitFor('How to play Set: Ghost');
  terminal.type(KEY.enter);
  await terminal.waitFor('Paused');
  terminal.type(KEY.escape);
  await terminal.waitFor(/Set: Ghost · three pairs.*Continue +Set, Ghost/s);
  await terminal.clickOn('Medium');
  await terminal.waitFor(/Left +\d/);
});

test('a command names a variant, and its first game waits until the rule has been read', async () => {
  const levels = new Terminal(['set', '--variant', 'mega']);
  const game = new Terminal(['set', '--variant', 'chain', '--level', 'easy']);
  await levels.waitFor(/Set: Mega · 243 cards.*Untimed/s);
  levels.type(KEY.escape);
  await levels.waitFor('› Mega');
  levels.type(`${KEY.down}?`);
  await levels.waitFor(/How to play Set: Memory.*All but one are turned up/s);

  await game.waitFor(/Your\s+last\s+set\s+stays.*The next set could be this.*Enter +start/s);
  game.type(KEY.escape);
  await game.waitFor('Set: Chain · ');
  expect(game.text).not.toContain('Continue');
  game.type(KEY.enter);
  await game.waitFor(/Enter +start/);
});
