// Each refusal here is the first release's, word for word.
import { expect, test } from 'vitest';
import { summarize } from '../../src/games/summary.ts';
import { watchRank } from '../../src/online/rank-report.ts';
import { Rooms } from '../../src/online/rooms/rooms.ts';
import { choiceFrom } from '../../src/ui/shared/ranking-menu.ts';
import { freshHome, run } from '../support/command.ts';
import { setRecord } from '../support/records.ts';
import { member, startClub } from './club.ts';

const refusing = (status: number, code: string, message: string) => async () =>
  Response.json({ error: { code, message } }, { status });

const tooNew = refusing(422, 'too-new', 'it was written by a newer release of Deduce');
const best = setRecord({ level: 'untimed', variant: 'junior' });

test("a variant's ranking and refereed game say that the server is too old", async () => {
  const club = await startClub();
  const { leaderboard, games } = await member(club);
  const message = 'Set is ranked and refereed only on untimed, easy, medium, hard or puzzle.';
  club.meddle = refusing(400, 'bad-request', message);
  const ranking = (level: string) => leaderboard.ranking(choiceFrom({ game: 'set', level }));
  await expect(ranking('ultra_easy')).rejects.toThrow('too old for that variant');
  await expect(games.start({ game: 'set', level: 'ultra_easy' })).rejects.toThrow('too old');
  await expect(ranking('easy')).rejects.toThrow(message);
});

test('joining a room tells an old server from a room that has closed', async () => {
  const club = await startClub();
  const { player, leaderboard } = await member(club);
  const address = { server: new URL(club.url).origin, code: 'KZ858QF' };
  const join = () => new Rooms(player, leaderboard).join(address);
  await expect(join()).rejects.toThrow('no room with that code');
  club.meddle = refusing(404, 'not-found', 'There is no such route.');
  await expect(join()).rejects.toThrow('too old for rooms');
});

test('the result of a best that is too new says so, until the server is upgraded', async () => {
  const club = await startClub();
  const { history, leaderboard, outbox } = await member(club);
  const game = summarize(best);
  await history.add([game]);
  club.meddle = tooNew;
  let shown = '';
  const watching = watchRank(leaderboard, { game: 'set' }, game.summary, ({ text }) => {
    shown = text;
  });
  await expect.poll(() => shown).toContain('too old');
  club.meddle = (_, pass) => pass();
  await outbox.send();
  await watching;
  expect([shown, outbox.tooNew.size]).toEqual(['You lead the offline board.', 0]);
});

test('`leaderboard send` says why such a best waits', async () => {
  const [club, home] = [await startClub(), freshHome()];
  await run(['leaderboard', 'join', club.url, '--name', 'Ana'], { home });
  club.meddle = tooNew;
  await run(['import', '-'], { home, input: JSON.stringify(best) });
  const { code, stderr } = await run(['leaderboard', 'send'], { home });
  expect([code, stderr]).toEqual([1, expect.stringContaining('too old')]);
});
