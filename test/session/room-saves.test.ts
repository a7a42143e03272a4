import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserFacingError } from '../../src/core/result.ts';
import { isGameId } from '../../src/games/registry.ts';
import { againstComputer, resumeRoom, savedRooms } from '../../src/session/rooms/local-visits.ts';
import { badData, runs } from '../support/bad-input.ts';
import { findSet, localPlayer } from '../support/players.ts';

const SHARED_SET = { game: 'set', mode: 'shared', level: 'untimed' } as const;

async function playing() {
  const local = localPlayer();
  const visit = await againstComputer(local.player, SHARED_SET, 'easy');
  local.clock.advance(3000);
  return { ...local, visit };
}

test("a room's round is neither refereed nor casual", async () => {
  const { visit } = await playing();
  expect(visit.session).toMatchObject({ origin: 'room', refereed: false, isCasual: false });
});

test('a spoiled save is passed over, continued, or refused in plain words', async () => {
  const { visit, history } = await playing();
  await findSet(visit.session);
  await visit.local.save();
  const key = `room.save.${visit.local.id}`;
  const good = (await history.preferences())[key];
  const property = fc.asyncProperty(badData(good), async (save) => {
    const { player, history, clock } = localPlayer();
    await history.setPreferences({ [key]: save });
    for (const { id, game } of await savedRooms(player)) {
      expect(isGameId(game)).toBe(true);
      await resumeRoom(player, id).catch((error) => expect(error).toBeInstanceOf(UserFacingError));
      clock.advance(1000);
    }
  });
  await fc.assert(property, runs(100));
});
