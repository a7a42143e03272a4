// A game that the first release could have played is written as that release wrote it.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshHome, run } from '../support/command.ts';
import { NOON, stoppedAt } from './clocks.ts';
import { fixture, frozenJson, frozenText } from './fixtures.ts';
import { startFrozenServer } from './frozen-server.ts';
import { linesOf, withoutId } from './written.ts';

const env = stoppedAt(NOON);
const played = frozenJson('played.json').map((each) => [each.name, each]);

test.each(played)('%s', async (_, { refereed, commands, exported }) => {
  const home = freshHome();
  if (refereed) {
    const url = await startFrozenServer(env);
    await run(['leaderboard', 'join', url, '--name', 'Ana'], { home });
  }
  for (const { args, typed = [] } of commands) {
    const placed = args.map((arg) => (arg.startsWith('records/') ? fixture(arg) : arg));
    const outcome = await run(placed, { home, env, input: typed.join('\n') });
    expect(outcome).toMatchObject({ code: 0, stderr: '' });
  }
  // Games that begin at one instant are exported in the order of their random ids.
  const { stdout } = await run(['export'], { home });
  expect(linesOf(stdout).map(withoutId).sort()).toEqual(exported.map(withoutId).sort());
});

test.each(['export.jsonl', 'browser-export.jsonl'])(
  '%s is the same when imported and exported again',
  async (name) => {
    const home = freshHome();
    await run(['import', fixture(name)], { home });
    expect((await run(['export'], { home })).stdout).toBe(frozenText(name));
  },
);

test("a player's database gives the same export", async () => {
  const home = freshHome();
  copyFileSync(fixture('deduce.db'), join(home, 'deduce.db'));
  expect((await run(['export'], { home })).stdout).toBe(frozenText('export.jsonl'));
});
