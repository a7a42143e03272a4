// What the first release stored. The fixtures are added to, and never made again.
import { join } from 'node:path';
import pino from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { loadRoomGames } from '../../src/games/room-games.ts';
import { leaderboardApp } from '../../src/server/api/app.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { Referee } from '../../src/server/referee/referee.ts';
import { LiveRooms } from '../../src/server/rooms/live-rooms.ts';
import { openHistory } from '../history/histories.ts';
import { gamesIn } from '../history/sqlite/homes.ts';
import { device } from '../online/club.ts';
import { freshHome, run } from '../support/command.ts';
import { fixture, frozenJson, frozenText, homeWith } from './fixtures.ts';

const expected = frozenJson('expected.json');
const linesOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The release timed only the sets of wins. Those of its one lost game of Set now count too. */
const timed = expected.stats.map((level) =>
  level.game === 'set' && level.won === 0 ? { ...level, meanSetMs: 500, medianSetMs: 500 } : level,
);

/** The release counted another program's game, whoever's it was. It now waits to be claimed. */
const IMPORTED_LEVEL = '4x3x2';
const statistics = timed.filter(({ level }) => level !== IMPORTED_LEVEL);

async function expectWholeHistory(home: string) {
  expect(await gamesIn(home)).toMatchObject(expected.history);
  expect(JSON.parse((await run(['stats', '--json'], { home })).stdout)).toMatchObject(statistics);
  const exported = linesOf(frozenText('export.jsonl'));
  expect(linesOf((await run(['export'], { home })).stdout)).toMatchObject(exported);
}

test.each(Object.entries(expected.reviews))(
  'the record %s gives its results',
  async (name, review) => {
    const { stdout } = await run(['review', fixture(`records/${name}.json`), '--json']);
    expect(JSON.parse(stdout)).toMatchObject(review);
  },
);

test('the export imports whole', async () => {
  const home = freshHome();
  expect((await run(['import', fixture('export.jsonl')], { home })).code).toBe(0);
  await expectWholeHistory(home);
});

test("a player's database keeps its games, settings, saves and account", async () => {
  const home = homeWith('deduce.db');
  await expectWholeHistory(home);
  const { player, membership, outbox } = device(openHistory(home).history);
  await player.loadSettings();
  expect(player.settings).toMatchObject(expected.settings);
  expect(await membership.account()).toMatchObject({ name: 'Zoë', token: expected.token });
  expect((await outbox.waiting()).map(({ id }) => id)).toEqual(expected.waiting);
  expect(await player.savedGames()).toMatchObject(expected.savedGames);

  for (const { id, view } of expected.resumed) {
    const { seat } = await player.resume({ id });
    await seat.act({ type: 'resume' });
    expect(seat.frame.view).toMatchObject(view);
    await player.leave();
  }
});

test("a server's database keeps its players, rankings, records and open games", async () => {
  const db = await openDatabase(join(homeWith('leaderboard.db'), 'leaderboard.db'));
  onTestFinished(() => db.destroy());
  const store = { db, now: () => expected.serverTime };
  const options = {
    webFolder: freshHome(),
    version: '0',
    log: pino({ level: 'silent' }),
    proxies: 0,
    rateFactor: 1,
  };
  const rooms = new LiveRooms(store, await loadRoomGames(), options.log);
  const app = leaderboardApp(rooms, new Referee(store), options);
  for (const { method, path, body, status, answer } of expected.requests) {
    const headers = { authorization: `Bearer ${expected.token}` };
    const response = await app.request(`/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    expect([response.status, await response.json()], path).toMatchObject([status, answer]);
  }
});

test('a replay that the release imported counts once its name is claimed', async () => {
  const home = homeWith('deduce.db');
  expect((await run(['names', '--all-mine'], { home })).stdout).toMatch(
    /^1\. \S.*: 1 game, yours\n$/,
  );
  const { stdout } = await run(['progress', '--level', IMPORTED_LEVEL, '--json'], { home });
  const { timeMs } = expected.history.find(({ level }) => level === IMPORTED_LEVEL);
  expect(JSON.parse(stdout)).toMatchObject({ games: 1, bestMs: timeMs });
  expect(
    JSON.parse(stdout)
      .styles.map(({ games }) => games)
      .sort(),
  ).toEqual([0, 1]);
});
