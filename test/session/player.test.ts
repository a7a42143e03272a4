import { expect, test } from 'vitest';
import { dailyRequest } from '../../src/games/registry.ts';

import { describeSave, titleOf } from '../../src/ui/shared/words.ts';
import { findSet, localPlayer, noticesOf, winSet } from '../support/players.ts';

const PUZZLE = { game: 'set', level: 'puzzle' };

test('a win out of reach of the history claims no record, and is stored once it is back', async () => {
  const { player, history, clock, reach } = localPlayer();
  await winSet(await player.start(PUZZLE));
  const slower = await player.start(PUZZLE);
  clock.advance(5000);
  reach.isLost = true;
  expect(await winSet(slower)).toMatchObject({
    isNewBest: false,
    note: expect.stringContaining('not known'),
  });
  expect(noticesOf(player)).toEqual([expect.stringContaining('the disk is gone')]);

  reach.isLost = false;
  await player.leave();
  expect(await history.summaries({ limit: 9 })).toHaveLength(2);
  expect(noticesOf(player)).toEqual([]);
});

test('Set that is left before its first pick is kept, until it is discarded', async () => {
  const { player, history } = localPlayer();
  const { id, seat } = await player.start({ game: 'set', level: 'hard' });
  const { table } = seat.frame.view;
  await player.leave();
  const [save] = await player.savedGames();
  const again = await player.resume(save);
  await again.seat.act({ type: 'resume' });
  expect([again.id, again.seat.frame.view.table]).toEqual([id, table]);

  await player.leave();
  await player.discard(save);
  expect([await player.savedGames(), await history.summaries({ limit: 9 })]).toEqual([[], []]);
});

test('trying from past the end of a game starts and stores nothing', async () => {
  const { player, history } = localPlayer();
  const { record } = await winSet(await player.start(PUZZLE));
  await expect(player.tryFrom(record, 9999)).rejects.toThrow(/over here/);
  expect(await history.summaries({ limit: 9 })).toHaveLength(1);
});

test('a result that is opened again is the same result, and stores nothing', async () => {
  const { player, history } = localPlayer();
  const first = await player.start(PUZZLE);
  const { record, figures, isNewBest } = await winSet(first);
  const again = await player.reopen(record);
  expect(await again.ending).toMatchObject({ figures, isNewBest });
  expect(again.seed).toBe(first.seed);
  expect([await player.savedGames(), (await history.summaries({ limit: 9 })).length]).toEqual([
    [],
    1,
  ]);
});

test('with no server the daily is dealt from the date, unranked, and its save is named', async () => {
  const [one, other] = [localPlayer().player, localPlayer().player];
  const [mine, theirs] = await Promise.all(
    [one, other].map((each) => each.start(dailyRequest('set'))),
  );
  expect(mine.seat.frame.view.table).toEqual(theirs.seat.frame.view.table);
  expect(titleOf(mine)).toBe('Daily, unranked');
  expect((await winSet(theirs)).note).toBe('Dealt with no leaderboard, this daily is unranked.');
  expect(await other.start(dailyRequest('set'))).toMatchObject({ origin: 'retried' });
  expect(await other.start(dailyRequest('mines'))).toMatchObject({ origin: 'seeded' });

  await findSet(mine);
  await one.leave();
  const [save] = await one.savedGames();
  expect(describeSave(save)).toContain('Set, Daily');
  expect(await one.start(dailyRequest('set'))).toMatchObject({ id: save.id });
});
