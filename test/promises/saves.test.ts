// Games that the first release left unfinished in SQLite, played on at the prompt.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshHome, run } from '../support/command.ts';
import { NOON, stoppedAt } from './clocks.ts';
import { fixture, frozenJson } from './fixtures.ts';

const { dealt, undealt } = frozenJson('saves.json');

/** With the clock stopped, every new move is logged at just the time that was saved. */
async function playOn({ listed, place, shown, typed }) {
  const home = freshHome();
  copyFileSync(fixture('saves.db'), join(home, 'deduce.db'));
  const input = ['Saved games', place, 'Resume', ...typed].join('\n');
  const { stdout, stderr } = await run(['--prompt'], { home, input, env: stoppedAt(NOON) });
  expect(stderr).toBe('');
  expect(stdout).toContain(listed);
  for (const line of shown) expect(stdout).toContain(line);
  return (await run(['export'], { home })).stdout;
}

test.each(dealt.map((save) => [save.name, save]))('%s plays on to its end', async (_, save) => {
  expect(await playOn(save)).toBe(save.exported);
});

test('a board with flags and no mines yet is dealt under its flags', async () => {
  const exported = await playOn(undealt);
  // No seed is saved, so the mines alone are new.
  const withoutMines = (line) => line.replace(/"mines":\[[\d,]+\]/, '"mines":[]');
  expect(withoutMines(exported)).toBe(withoutMines(undealt.exported));
});
