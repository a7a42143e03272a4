import { expect, test } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { dailyRequest } from '../../src/games/registry.ts';
import { playAgain } from '../../src/ui/shared/play-controls.ts';
import { findSet, noticesOf, winSet } from '../support/players.ts';
import { member, startClub } from './club.ts';

const REFEREED = { game: 'set', level: 'untimed', refereed: true };
const DAY_MS = 24 * 3_600_000;

test('a sixth game takes the place of an untouched one, never of a daily or of progress', async () => {
  const { player } = await member(await startClub());
  const kept = [await player.start(dailyRequest('set'))];
  await player.start(REFEREED);
  for (const _ of range(4)) {
    kept.push(await player.start(REFEREED));
    await findSet(kept.at(-1));
  }
  await expect(player.start(REFEREED)).rejects.toThrow(/5 refereed games open/);
  const idsOf = (games) => games.map(({ id }) => id).sort();
  expect(idsOf(await player.savedGames())).toEqual(idsOf(kept));
});

test('Continue on a game that ended elsewhere shows its result', async () => {
  const { player, history } = await member(await startClub());
  const elsewhere = await player.start(REFEREED);
  await findSet(elsewhere);
  const [save] = await player.savedGames();
  await elsewhere.seat.act({ type: 'resign' });
  await elsewhere.ending;

  const here = await player.resume(save);
  expect(await here.ending).toMatchObject({ outcome: 'abandoned', record: { id: save.id } });
  expect(await history.summaries({ limit: 9 })).toHaveLength(1);
});

test('a daily whose server is down is played here, and says so', async () => {
  const club = await startClub();
  const { player } = await member(club);
  club.meddle = async () => new Response('', { status: 503 });
  expect(await player.start(dailyRequest('set'))).toMatchObject({
    refereed: false,
    origin: 'seeded',
  });
  expect(noticesOf(player).at(-1)).toMatch(/played here, unranked/);
});

test('a daily won after midnight says why it does not rank', async () => {
  const club = await startClub();
  club.aheadMs = DAY_MS - (Date.now() % DAY_MS) - 60_000;
  const { player } = await member(club);
  const daily = await player.start(dailyRequest('set'));
  club.aheadMs += 120_000;
  await winSet(daily);
  const reports = [];
  await player.watchRank(daily, ({ text }) => reports.push(text));
  expect(reports.at(-1)).toMatch(/ended before you finished/);
});

test('another go at a daily is called practice only once its try is spent', async () => {
  const club = await startClub();
  const { player } = await member(club);
  const giveUp = async (game: string) => {
    const daily = await player.start(dailyRequest(game));
    await daily.seat.act({ type: 'resign' });
    const ending = await daily.ending;
    const reports = [];
    await player.watchRank(daily, (report) => reports.push(report));
    return { ...ending, detail: playAgain(daily, ending).detail, share: reports.at(-1)?.share };
  };
  const unseen = await giveUp('mines');
  expect(unseen).toMatchObject({
    note: expect.stringMatching(/not spent/),
    detail: undefined,
    share: undefined,
  });
  expect(unseen.figures.map(({ label }) => label)).not.toContain('3BV');
  expect(await giveUp('set')).toMatchObject({ detail: 'as practice', share: expect.any(String) });
  club.meddle = async () => new Response('', { status: 503 });
  expect((await giveUp('set')).detail).toBeUndefined();
});
