import { describe, expect, test } from 'vitest';
import { dailyRequest } from '../../../src/games/registry.ts';
import { PlayControls } from '../../../src/ui/shared/play-controls.ts';
import { SetControls } from '../../../src/ui/shared/set/controls.ts';
import { member, startClub } from '../../online/club.ts';
import { unfoundSets } from '../../support/cards.ts';
import { findSet, localPlayer, noticesOf } from '../../support/players.ts';

const UNTIMED = { game: 'set', level: 'untimed' };

async function sitDown(player, request = UNTIMED) {
  const session = await player.start(request);
  return { session, seat: session.seat, controls: new PlayControls(player, session) };
}

describe.each(['giveUp', 'restart'])('%s', (command) => {
  test('takes a second press in a game with progress, and the first says so', async () => {
    const { player } = localPlayer();
    const { session, seat, controls } = await sitDown(player);
    await findSet(session);
    await controls[command]();
    expect(seat.frame.outcome).toBeUndefined();
    expect(controls.shownWith('').text).toMatch(/^Press again/);
    await controls[command]();
    expect([seat.frame.outcome, noticesOf(player)]).toEqual(['abandoned', []]);
  });

  test('asks anew after a move, a pause, some seconds, or the other command', async () => {
    const { player, clock } = localPlayer();
    const { session, seat, controls } = await sitDown(player);
    await findSet(session);
    for (const between of [
      () => findSet(session),
      () => controls.togglePause(),
      () => clock.advance(10_000),
      () => controls[command === 'giveUp' ? 'restart' : 'giveUp'](),
    ]) {
      await controls[command]();
      await between();
      expect(controls.pending).not.toBe(command);
    }
    await controls[command]();
    expect(seat.frame.outcome).toBeUndefined();
  });

  test('acts at once on a fresh table, but not after a long look at it', async () => {
    const { player, clock } = localPlayer();
    const fresh = await sitDown(player);
    await fresh.controls[command]();
    const studied = await sitDown(player);
    clock.advance(10_000);
    await studied.controls[command]();
    expect([fresh.seat.frame.outcome, studied.seat.frame.outcome]).toEqual([
      'abandoned',
      undefined,
    ]);
  });
});

test('F2 is instant in a casual game, and asks in a refereed one', async () => {
  const { player } = await member(await startClub());
  const casual = await sitDown(player);
  await findSet(casual.session);
  expect(await casual.controls.restartAtOnce()).toBeDefined();
  const refereed = await sitDown(player, { ...UNTIMED, refereed: true });
  expect(await refereed.controls.restartAtOnce()).toBeUndefined();
  expect(await refereed.controls.restartAtOnce()).toMatchObject({ refereed: true });
});

test("no restart spends the day's ranked try, and giving it up says what it is", async () => {
  const { player } = await member(await startClub());
  const { seat, controls } = await sitDown(player, dailyRequest('set'));
  for (const command of ['restart', 'restart', 'restartAtOnce', 'restartAtOnce', 'giveUp']) {
    await controls[command]();
  }
  expect(seat.frame.outcome).toBeUndefined();
  expect(noticesOf(player).at(-1)).toMatch(/today's only ranked try/);
});

test('a seeded game says that it sets no record before its first move, and Restart is ranked', async () => {
  const { player } = localPlayer();
  const { controls } = await sitDown(player, { ...UNTIMED, seed: 'picnic' });
  expect(controls.shownWith('')).toBe('A seeded game sets no record.');
  expect(await controls.restart()).toMatchObject({ origin: 'fresh' });
});

test("a find's cheer goes by itself", async () => {
  const { player, clock } = localPlayer();
  const table = new SetControls(
    player,
    await player.start({ game: 'set', level: 'untimed', seed: 'seed' }),
  );
  await table.play({ type: 'claim', cards: unfoundSets(table.view)[0] });
  expect(table.message).toBe('A set!');
  clock.advance(table.changesInMs);
  expect([table.message, table.changesInMs]).toEqual(['', undefined]);
});

test('what was said of a game does not follow the player from it', async () => {
  const { player } = localPlayer();
  const session = await player.start({ game: 'set', level: 'untimed' });
  const controls = new PlayControls(player, session);
  controls.say('Copied.');
  controls.close();
  player.tellWhyInterrupted(session);
  expect(noticesOf(player)).toEqual([session.whyInterrupted]);
  await player.start(session.again);
  expect(noticesOf(player)).toEqual([]);
});

test('a double press on a result starts one game, and a failed start can be tried again', async () => {
  const { player } = localPlayer();
  const session = await player.start(UNTIMED);
  const controls = new PlayControls(player, session);
  await controls.giveUp();
  await expect(controls.restart({ game: 'set', level: 'none' })).rejects.toThrow();
  const started = await Promise.all([controls.restart(), controls.restart()]);
  expect(started).toEqual([player.session, undefined]);
});
