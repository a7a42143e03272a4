import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DataFile } from '../../../src/history/sqlite/data-file.ts';
import { SqliteHistory } from '../../../src/history/sqlite/sqlite-history.ts';
import { settingsFrom } from '../../../src/session/settings.ts';
import { homeWith, THREE_PUZZLES } from '../../history/histories.ts';
import { freshHome, run } from '../../support/command.ts';
import { minesRecord } from '../../support/records.ts';
import { KEY, Terminal } from '../../support/terminal.ts';

test('the Statistics screen shows each level, with its chart and past games', async () => {
  const home = await homeWith(...THREE_PUZZLES, minesRecord({ outcome: 'lost' }));
  const terminal = new Terminal([], { home });
  await terminal.clickOn('Statistics');
  await terminal.waitFor(/Minesweeper, Easy.*1\/2.*Win rate\s+0%.*lost after/s);
  terminal.type(KEY.right);
  await terminal.waitFor(/Set, Puzzle.*Best time\s+6\.000 s.*Accuracy\s+90%.*█.*won in 30\.000 s/s);
  terminal.type(KEY.escape);
  await terminal.waitFor('Quit');
});

test('out of reach, Statistics says so, and tries again', async () => {
  const [home, games] = [join(freshHome(), 'home'), await homeWith(minesRecord())];
  writeFileSync(home, 'a file in the way');
  const terminal = new Terminal([], { home });
  await terminal.waitFor(/Saved games\s+out of reach/);
  await terminal.clickOn('Statistics');
  await terminal.waitFor(/Your history is out of reach.*try again/s);
  rmSync(home);
  renameSync(games, home);
  terminal.type(KEY.enter);
  await terminal.waitFor(/Played\s+1/);
});

test('the Settings screen refuses a bad value, keeps a good one on Back too, and asks to reset', async () => {
  const home = freshHome();
  const file = new DataFile(join(home, 'deduce.db'), console.warn);
  onTestFinished(() => file.close());
  const storedHints = async () =>
    settingsFrom(await new SqliteHistory(file).preferences())['set.hints'];
  const terminal = new Terminal([], { home });
  await terminal.clickOn('Settings');
  await terminal.clickOn('Hints a game');
  terminal.type(KEY.right);
  await terminal.waitFor(/‹ 6 ›\s+default 5/);
  terminal.type(KEY.enter);
  await terminal.waitFor('From 0 to 99');
  terminal.type(`120${KEY.enter}`);
  await terminal.waitFor('Hints a game must be a whole number');
  expect(await storedHints()).toBe(6);
  terminal.type(`\x7f${KEY.enter}`);
  await terminal.waitFor('‹ 12 ›');
  expect(await storedHints()).toBe(12);
  terminal.type(KEY.enter);
  await terminal.waitFor('From 0 to 99');
  terminal.type(`14${KEY.escape}`);
  await terminal.waitFor('‹ 14 ›');
  terminal.type('r');
  await terminal.waitFor('Press again to put every setting back');
  expect(await storedHints()).toBe(14);
  terminal.type('r');
  await terminal.waitFor(/‹ 5 ›\s+default 5/);
  expect(await storedHints()).toBe(5);
});

test('a killed game continues paused, with its moves and the rules it began with', async () => {
  const home = freshHome();
  await run(['settings', 'set.hints', '9'], { home });
  const first = new Terminal(['set', '--level', 'untimed', '--seed', 'seed'], { home });
  await first.waitFor(/Hints\s+9/);
  first.type('h');
  await first.waitFor(/Hints\s+8\s+Time\s+0:0[2-9]/);
  first.signal('SIGKILL');
  await first.exited();

  await run(['settings', 'set.hints', '1'], { home });
  const second = new Terminal([], { home });
  await second.clickOn('Continue');
  await second.waitFor(/Paused · Set, Untimed, at 0:0[1-9]/);
  second.type(KEY.enter);
  await second.waitFor(/Hints\s+8/);
  second.type('nn');
  await second.waitFor(/Hints\s+1\b/);
});
