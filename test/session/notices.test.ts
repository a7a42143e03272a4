import { expect, test } from 'vitest';
import { localPlayer, noticesOf } from '../support/players.ts';

test('a confirmation goes by itself, and a held notice stays until it is withdrawn', () => {
  const { player, clock } = localPlayer();
  const held = player.notices.hold('Out of reach.');
  player.notices.say('Copied.');
  player.notices.say('Copied.');
  expect(noticesOf(player)).toEqual(['Out of reach.', 'Copied.']);
  clock.advance(60_000);
  expect(noticesOf(player)).toEqual(['Out of reach.']);
  player.notices.remove(held);
  expect(noticesOf(player)).toEqual([]);
});

test('a long wait shows that it is waiting, until it ends in any way', async () => {
  const { player, clock } = localPlayer();
  let fail;
  const work = new Promise((_, reject) => {
    fail = reject;
  });
  const waiting = player.notices.during('Waiting.', work);
  expect(noticesOf(player)).toEqual([]);
  clock.advance(1000);
  expect(noticesOf(player)).toEqual(['Waiting.']);
  fail(new Error('No answer'));
  await expect(waiting).rejects.toThrow('No answer');
  expect(noticesOf(player)).toEqual([]);
});
