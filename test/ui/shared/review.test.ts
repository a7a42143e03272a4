import { expect, test } from 'vitest';
import { summarize } from '../../../src/games/summary.ts';
import { findRecord, reviewGame } from '../../../src/ui/shared/review.ts';
import { THREE_PUZZLES } from '../../history/histories.ts';
import { device, member, startClub } from '../../online/club.ts';
import { setRecord } from '../../support/records.ts';

test('habits leave practice out, and stand only beside your own games', async () => {
  const { player, history } = device();
  await history.add([...THREE_PUZZLES, setRecord({ origin: 'retried' })].map(summarize));
  expect(await reviewGame(player, THREE_PUZZLES[0])).toMatchObject({
    isOwn: true,
    habits: { games: 3 },
  });
  expect(await reviewGame(player, setRecord({ seed: 'a friend' }))).toMatchObject({
    isOwn: false,
    habits: undefined,
  });
});

test("a leaderboard's entry bears its player's name", async () => {
  const club = await startClub();
  const [ana, ben] = [await member(club, 'Ana'), await member(club, 'Ben')];
  const record = setRecord({ level: 'puzzle', seed: 'Ana', msPerMove: 5000 });
  await ana.history.add([summarize(record)]);
  await ana.outbox.send();
  await ben.history.add(THREE_PUZZLES.map(summarize));
  const choice = { game: 'set', level: 'puzzle', board: 'offline', period: 'all' } as const;
  const [{ id }] = (await ana.leaderboard.ranking(choice)).entries;

  const reviewFor = async ({ player }) => reviewGame(player, await findRecord(player, id));
  expect(await reviewFor(ben)).toMatchObject({
    title: 'Set, Puzzle: won in 30.000 s, by Ana',
    isOwn: false,
    habits: undefined,
  });
  expect(await reviewFor(ana)).toMatchObject({ isOwn: true, habits: { games: 1 } });
});
