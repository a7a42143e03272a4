import { expect, test } from 'vitest';
import { readPasted } from '../../../src/games/mines/pasted-position.ts';
import { solve } from '../../../src/games/mines/solver/odds.ts';

test.each([
  ['...\n.7.\n...', 7],
  ['00000\n00000\n00011\n0001.', 1],
])('a count that has to be assumed is one that the numbers allow', async (text, mines) => {
  const { position } = await readPasted(text);
  expect(position.mines).toBe(mines);
  expect(solve(position).odds.exact).toBe(true);
});
