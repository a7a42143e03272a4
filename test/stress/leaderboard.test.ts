import { expect, test } from 'vitest';
import { startClub } from '../online/club.ts';
import { freshHome } from '../support/command.ts';
import { minesRecord } from '../support/records.ts';
import { KEY, Terminal } from '../support/terminal.ts';
import { AILMENTS } from './ailments.ts';
import { joinAs, linesOf, outputOf } from './homes.ts';

test.each(['never answers', 'stalls midway', 'answers nonsense'])(
  'with a leaderboard that %s, play and exit go on, and the best is sent later',
  async (ailment) => {
    const club = await startClub();
    const home = freshHome();
    await joinAs('Ana', home, club.url);
    const healthy = club.meddle;
    // An import waits for its upload, so this one is refused at once.
    club.meddle = AILMENTS['is down behind a proxy'];
    await outputOf(home, ['import', '-'], linesOf([minesRecord()]));
    club.meddle = AILMENTS[ailment];
    club.requests.length = 0;

    const terminal = new Terminal([], { home });
    await terminal.clickOn('Together');
    await terminal.clickOn('Rankings');
    await terminal.waitFor(/Loading|is not a/);
    await expect.poll(() => club.requests).toContain('POST /api/v1/records');
    terminal.type(KEY.escape);
    await terminal.waitFor('Around one screen');
    terminal.type(KEY.escape);
    await terminal.clickOn('Clear the field');
    await terminal.clickOn('Expert');
    await terminal.waitFor(/Flags left\s+99/);
    terminal.type('f');
    await terminal.waitFor(/Flags left\s+98/);
    terminal.type('q');
    expect(await terminal.exited()).toMatchObject({ code: 0 });

    club.meddle = healthy;
    await outputOf(home, ['leaderboard', 'send']);
    expect(await outputOf(home, ['leaderboard', 'show'])).toMatch(/1\..*Ana/);
  },
);

test('a refereed game whose server falls silent can still be left', async () => {
  const club = await startClub();
  const home = freshHome();
  await joinAs('Ana', home, club.url);
  const terminal = new Terminal(['mines', '--level', 'expert', '--refereed'], { home });
  await terminal.waitFor(/Flags left\s+99/);
  club.meddle = AILMENTS['never answers'];
  terminal.type(`f${KEY.right} `);
  await terminal.waitFor(/Flags left\s+98/);
  terminal.type('r');
  await terminal.waitFor('Waiting');
  terminal.type('q');
  expect(await terminal.exited()).toMatchObject({ code: 0 });
  expect(await outputOf(home, [])).toContain('Continue');
});
