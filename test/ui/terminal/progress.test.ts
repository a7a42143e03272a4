import { expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { homeWith } from '../../history/histories.ts';
import { foreignRecord } from '../../support/replays.ts';
import { KEY, Terminal } from '../../support/terminal.ts';

test('Progress claims a name, tells where the time goes, and asks before it deletes', async () => {
  const games = range(6).map((seed) => foreignRecord('Ann', { seed: `${seed}`, msPerMove: 3000 }));
  const wasteful = games.map((game) => ({
    ...game,
    input: { wasted: { open: 90 }, wastedAtMs: range(90) },
  }));
  const terminal = new Terminal([], { home: await homeWith(...wasteful) });
  await terminal.clickOn('Progress');
  await terminal.waitFor('No game counts yet');
  terminal.type('n');
  await terminal.waitFor(/\[ \]\s+Ann\s+6 games/);
  terminal.type(KEY.enter);
  await terminal.waitFor('6 games, yours');
  terminal.type(KEY.escape);
  await terminal.waitFor(/Played\s+6/);
  terminal.type('\t');
  await terminal.waitFor(/Median of the month.*By year.*2025\s+6/s);
  terminal.type('\t');
  await terminal.waitFor(/1\. Wasted clicks: up to .*Watch .*Drill: All safe/s);
  terminal.type(KEY.enter);
  await terminal.waitFor('Paused at');
  terminal.type(KEY.escape);
  await terminal.waitFor('1. Wasted clicks');
  terminal.type('g');
  await terminal.waitFor(/Date\s+Level\s+Result\s+3BV\s+3BV\/s\s+Efficiency\s+Player/);
  terminal.type('d');
  await terminal.waitFor('Press again to delete');
  await terminal.clickOn('Any result');
  await terminal.waitFor('Won');
  terminal.type(KEY.escape);
  await terminal.waitFor('latest 6 games');
});

test('with no games, names or leaderboard, each screen says why it is empty', async () => {
  const terminal = new Terminal([]);
  await terminal.clickOn('Progress');
  await terminal.clickOn('all games');
  await terminal.waitFor(/Any result.*No games yet/s);
  terminal.type('r');
  await terminal.waitFor('No game matches.');
  terminal.type(KEY.escape);
  await terminal.clickOn('your names');
  await terminal.waitFor('You have imported no');
  expect(terminal.text).not.toMatch(/[↑↓]/);
  terminal.type(KEY.escape);
  await terminal.waitFor('all games');
  terminal.type(KEY.escape);
  await terminal.clickOn('Together');
  await terminal.clickOn('Rankings');
  await terminal.waitFor(/Rankings come from a leaderboard.*Join/s);
});

test('on a terminal, history is a table with a line for each game', async () => {
  const home = await homeWith(foreignRecord('A very long name that cannot fit in eighty columns'));
  const terminal = new Terminal(['history'], { home });
  await terminal.waitFor(
    /^Id +Date +Level +Result .* Player\nmines-\d+ +2025-01-01 +Easy .* A very.*\n\n/,
  );
});
